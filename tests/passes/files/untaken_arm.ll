; The partial of the arm that is not taken is not a number, and must not reach the gradient.
; test: reverse @f(a: f64)
; run: a = -4.0 -> result = 0.0
; run: a = 4.0 -> result = 2.0, grad a = 0.25
define double @f(double %a) {
  %root = call double @llvm.sqrt.f64(double %a)
  %positive = fcmp ogt double %a, 0.0
  %r = select i1 %positive, double %root, double 0.0
  ret double %r
}
