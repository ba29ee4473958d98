; The two halves of a double take different ways, and are put together again.
; test: reverse @f(a: f64)
; run: a = 3.1 -> result = 9.61, grad a = 6.2
define double @f(double %a) {
  %low.cell = alloca i32
  %high.cell = alloca i32
  %bits = bitcast double %a to i64
  %low = trunc i64 %bits to i32
  %upper = lshr i64 %bits, 32
  %high = trunc i64 %upper to i32
  store volatile i32 %low, ptr %low.cell
  store volatile i32 %high, ptr %high.cell
  %low.again = load volatile i32, ptr %low.cell
  %high.again = load volatile i32, ptr %high.cell
  %low.wide = zext i32 %low.again to i64
  %high.wide = zext i32 %high.again to i64
  %shifted = shl i64 %high.wide, 32
  %joined = or i64 %shifted, %low.wide
  %x = bitcast i64 %joined to double
  %r = fmul double %x, %a
  ret double %r
}
