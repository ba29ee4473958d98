; a to the power 2^n, by two calls at each level.
; test: reverse @f(a: f64, n: i64)
; run: a = 2.0, n = 3 -> result = 256.0, grad a = 1024.0
define double @f(double %a, i64 %n) {
  %leaf = icmp eq i64 %n, 0
  br i1 %leaf, label %base, label %step
base:
  ret double %a
step:
  %m = sub i64 %n, 1
  %left = call double @f(double %a, i64 %m)
  %same = fadd double %a, 0.0
  %right = call double @f(double %same, i64 %m)
  %r = fmul double %left, %right
  ret double %r
}
