; The store destroys the operand that the reverse sweep needs, so one value is kept.
; test: reverse @f(p: inout f64[1])
; expect: residuals = 1, tape allocations = 0
; run: p = [3.0], seed p = [1.0] -> p = [9.0], grad p = [6.0]
define void @f(ptr %p) {
  %x = load double, ptr %p
  %y = fmul double %x, %x
  store double %y, ptr %p
  ret void
}
