; Each cell holds a double or a pointer to one, and only the run tells which.
; test: reverse @f(p: inout f64[1], a: f64, i: i64, j: i64)
; run: p = [3.0], a = 2.0, i = 0, j = 1 -> result = 12.0, grad p = [4.0], grad a = 12.0
; run: p = [3.0], a = 2.0, i = 1, j = 0 -> result = 12.0, grad p = [4.0], grad a = 12.0
define double @f(ptr %p, double %a, i64 %i, i64 %j) {
  %cells = alloca [2 x i64]
  %number = getelementptr i64, ptr %cells, i64 %i
  %link = getelementptr i64, ptr %cells, i64 %j
  %square = fmul double %a, %a
  store volatile double %square, ptr %number
  store volatile ptr %p, ptr %link
  %x = load volatile double, ptr %number
  %q = load volatile ptr, ptr %link
  %y = load double, ptr %q
  %r = fmul double %x, %y
  ret double %r
}
