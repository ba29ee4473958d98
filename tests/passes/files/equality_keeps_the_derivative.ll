; LLVM would replace w * x by x where w equals 1.
; test: reverse @f(w: f64, x: f64)
; run: w = 1.0, x = 3.0 -> result = 3.0, grad w = 3.0, grad x = 1.0
define double @f(double %w, double %x) {
  %is.one = fcmp oeq double %w, 1.0
  br i1 %is.one, label %one, label %other
one:
  %r = fmul double %w, %x
  ret double %r
other:
  ret double 0.0
}
