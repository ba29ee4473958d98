; A value that is carried from trip to trip cannot be computed again: it takes one table.
; test: reverse @f(p: inout f64[3], n: i64)
; expect: residuals = 1, tape allocations = 1
; run: p = [2.0, 0.0, 5.0], n = 3 -> result = 0.0, grad p = [0.0, 10.0, 0.0]
define double @f(ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi double [ 1.0, %entry ], [ %sum, %loop ]
  %at = getelementptr double, ptr %p, i64 %i
  %x = load double, ptr %at
  %sum = fmul double %s, %x
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret double %sum
}
