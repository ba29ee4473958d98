; LLVM turns this power into the absolute value of a root, and that has slope 0 at 0.
; test: reverse @f(a: f64)
; run: a = 0.0 -> result = 0.0, grad a = 1e999
define double @f(double %a) {
  %r = call double @llvm.pow.f64(double %a, double 0.5)
  ret double %r
}
