; Nothing writes the array, so the reverse sweep reads it again and there is no tape.
; test: reverse @f(p: inout f64[3], n: i64)
; expect: tape allocations = 0
; run: p = [1.0, 2.0, 3.0], n = 3 -> result = 14.0, grad p = [2.0, 4.0, 6.0]
; run: p = [1.0, 2.0, 3.0], n = 0 -> result = 1.0, grad p = [2.0, 0.0, 0.0]
define double @f(ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi double [ 0.0, %entry ], [ %sum, %loop ]
  %at = getelementptr double, ptr %p, i64 %i
  %x = load double, ptr %at
  %square = fmul double %x, %x
  %sum = fadd double %s, %square
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret double %sum
}
