; The transpose of a move within one array must run against the move, whichever way that goes.
; test: reverse @f(p: inout f64[4], to: i64, from: i64, bytes: i64)
; expect: tape allocations = 0
; run: p = [1.0, 2.0, 3.0, 4.0], to = 1, from = 0, bytes = 24, seed p = [1.0, 10.0, 100.0, 1000.0] -> p = [2.0, 1.0, 2.0, 3.0], grad p = [12.0, 100.0, 1000.0, 0.0]
; run: p = [1.0, 2.0, 3.0, 4.0], to = 0, from = 1, bytes = 24, seed p = [1.0, 10.0, 100.0, 1000.0] -> p = [4.0, 3.0, 4.0, 4.0], grad p = [0.0, 2.0, 10.0, 1100.0]
define void @f(ptr %p, i64 %to, i64 %from, i64 %bytes) {
  %target = getelementptr double, ptr %p, i64 %to
  %source = getelementptr double, ptr %p, i64 %from
  call void @llvm.memmove.p0.p0.i64(ptr %target, ptr %source, i64 %bytes, i1 false)
  %first = load double, ptr %p
  %doubled = fmul double %first, 2.0
  store double %doubled, ptr %p
  ret void
}
