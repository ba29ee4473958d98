; A swap that moves doubles as 64-bit integers moves their derivatives too.
; test: reverse @f(p: inout f64[2], i: i64)
; run: p = [2.0, 3.0], i = 1, seed p = [0.0, 1.0] -> result = 9.0, p = [3.0, 2.0], grad p = [1.0, 6.0]
define double @f(ptr %p, i64 %i) {
  %other = getelementptr double, ptr %p, i64 %i
  %a = load i64, ptr %p
  %b = load i64, ptr %other
  store i64 %b, ptr %p
  store i64 %a, ptr %other
  %x = load double, ptr %p
  %r = fmul double %x, %x
  ret double %r
}
