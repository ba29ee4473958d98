; An address that is one of two fields leaves the others apart: here a double, and a float beside two pointers.
; test: reverse @f(p: inout f64[2], i: i64)
; run: p = [2.0, 3.0], i = 0 -> result = 4.0, grad p = [4.0, 0.0]
; run: p = [2.0, 3.0], i = 1 -> result = 6.0, grad p = [3.0, 2.0]
define double @f(ptr %p, i64 %i) {
  %record = alloca { ptr, ptr, double, float }
  %second = getelementptr i8, ptr %record, i64 8
  %wide.at = getelementptr i8, ptr %record, i64 16
  %narrow.at = getelementptr i8, ptr %record, i64 24
  %q = getelementptr double, ptr %p, i64 1
  %x = load double, ptr %p
  store volatile ptr %p, ptr %record
  store volatile ptr %q, ptr %second
  store volatile double %x, ptr %wide.at
  store volatile float 1.0, ptr %narrow.at
  %is.first = icmp eq i64 %i, 0
  %offset = select i1 %is.first, i64 0, i64 8
  %chosen.at = getelementptr i8, ptr %record, i64 %offset
  %chosen = load volatile ptr, ptr %chosen.at
  %y = load double, ptr %chosen
  %wide = load volatile double, ptr %wide.at
  %narrow = load volatile float, ptr %narrow.at
  %widened = fpext float %narrow to double
  %scaled = fmul double %wide, %widened
  %r = fmul double %scaled, %y
  ret double %r
}
