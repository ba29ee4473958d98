; The store reaches what a later trip loads, so no tangent may be carried past it.
; test: reverse @f(p: inout f64[5], k: i64, n: i64)
; run: p = [1.0, 2.0, 3.0, 4.0, 5.0], k = 1, n = 3, seed p = [0.0, 0.0, 0.0, 1.0, 0.0] -> p = [1.0, 3.0, 12.0, 60.0, 5.0], grad p = [60.0, 0.0, 20.0, 15.0, 12.0]
define void @f(ptr %p, i64 %k, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %here = getelementptr double, ptr %p, i64 %i
  %ahead = getelementptr double, ptr %here, i64 2
  %target = getelementptr double, ptr %here, i64 %k
  %x = load double, ptr %here
  %y = load double, ptr %ahead
  %z = fmul double %x, %y
  store double %z, ptr %target
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
