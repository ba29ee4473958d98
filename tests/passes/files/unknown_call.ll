; A missing rule is never a zero.
; test: reverse @f(a: f64)
; refuse: the function mystery has neither a body nor a derivative rule
declare double @mystery(double)
define double @f(double %a) {
  %r = call double @mystery(double %a)
  ret double %r
}
