; A pointer that is stored and loaded again takes its shadow along. A constant table gets a zero shadow.
; test: reverse @f(p: inout f64[1], i: i64)
; run: p = [3.0], i = 0 -> result = 9.0, grad p = [6.0]
; run: p = [3.0], i = 1 -> result = 21.0, grad p = [7.0]
@table = constant [1 x double] [double 7.0]
define double @f(ptr %p, i64 %i) {
  %choices = alloca [2 x ptr]
  %second = getelementptr ptr, ptr %choices, i64 1
  store ptr %p, ptr %choices
  store ptr @table, ptr %second
  %at = getelementptr ptr, ptr %choices, i64 %i
  %chosen = load ptr, ptr %at
  %x = load double, ptr %chosen
  %y = load double, ptr %p
  %r = fmul double %x, %y
  ret double %r
}
