; The reverse sweep reads a temporary array again, so its release waits. Its shadow is the only allocation.
; test: reverse @f(p: inout f64[3], n: i64)
; expect: tape allocations = 1
; run: p = [1.0, 2.0, 3.0], n = 3 -> result = 14.0, grad p = [2.0, 4.0, 6.0]
declare ptr @malloc(i64)
declare void @free(ptr)
define double @f(ptr %p, i64 %n) {
entry:
  %bytes = shl i64 %n, 3
  %copy = call ptr @malloc(i64 %bytes)
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %p, i64 %bytes, i1 false)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi double [ 0.0, %entry ], [ %sum, %loop ]
  %at = getelementptr double, ptr %copy, i64 %i
  %x = load double, ptr %at
  %square = fmul double %x, %x
  %sum = fadd double %s, %square
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  call void @free(ptr %copy)
  ret double %sum
}
