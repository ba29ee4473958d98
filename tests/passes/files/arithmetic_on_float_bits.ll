; The first guess of the fast inverse square root.
; test: reverse @f(a: f64)
; refuse: integer arithmetic on the bits of a differentiated float
define double @f(double %a) {
  %bits = bitcast double %a to i64
  %half = lshr i64 %bits, 1
  %guess = sub i64 6910469410427058089, %half
  %r = bitcast i64 %guess to double
  ret double %r
}
