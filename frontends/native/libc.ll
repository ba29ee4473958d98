; Functions of the C library, in terms of those that have call models.

declare ptr @aligned_alloc(i64, i64)

define i32 @posix_memalign(ptr %result, i64 %alignment, i64 %size) {
entry:
  %bits = call i64 @llvm.ctpop.i64(i64 %alignment)
  %power.of.two = icmp eq i64 %bits, 1
  %wide = icmp uge i64 %alignment, 8
  %valid = and i1 %power.of.two, %wide
  br i1 %valid, label %allocate, label %done
allocate:
  %block = call ptr @aligned_alloc(i64 %alignment, i64 %size)
  %exhausted = icmp eq ptr %block, null
  br i1 %exhausted, label %done, label %allocated
allocated:
  store ptr %block, ptr %result
  br label %done
done:
  %status = phi i32 [ 22, %entry ], [ 12, %allocate ], [ 0, %allocated ]  ; EINVAL, ENOMEM
  ret i32 %status
}
