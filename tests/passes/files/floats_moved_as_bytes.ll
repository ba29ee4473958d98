; Bytes go one by one to an odd offset of a buffer, where the doubles are read and changed again.
; test: reverse @f(p: inout f64[2], bytes: i64, offset: i64)
; run: p = [2.0, 3.0], bytes = 16, offset = 3 -> result = 18.0, grad p = [9.0, 12.0]
; run: p = [2.0, 3.0], bytes = 8, offset = 0 -> result = 0.0
define double @f(ptr %p, i64 %bytes, i64 %offset) {
entry:
  %buffer = alloca [32 x i8]
  call void @llvm.memset.p0.i64(ptr %buffer, i8 0, i64 32, i1 false)
  %first = getelementptr i8, ptr %buffer, i64 %offset
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr i8, ptr %p, i64 %i
  %to = getelementptr i8, ptr %first, i64 %i
  %byte = load volatile i8, ptr %from
  store i8 %byte, ptr %to
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %bytes
  br i1 %more, label %loop, label %done
done:
  %second = getelementptr i8, ptr %first, i64 8
  %y = load double, ptr %second, align 1
  %square = fmul double %y, %y
  store volatile double %square, ptr %second, align 1
  %x = load double, ptr %first, align 1
  %z = load volatile double, ptr %second, align 1
  %r = fmul double %x, %z
  ret double %r
}
