; Each trip reads two neighbours of an array that is overwritten later: they share one column of the tape.
; test: reverse @f(p: inout f64[4], n: i64)
; expect: residuals = 1, tape allocations = 1
; run: p = [1.0, 2.0, 3.0, 5.0], n = 3 -> result = 23.0, p = [0.0, 2.0, 3.0, 5.0], grad p = [2.0, 4.0, 7.0, 3.0]
; run: p = [1.0, 2.0, 3.0, 5.0], n = 1 -> result = 2.0, p = [0.0, 2.0, 3.0, 5.0], grad p = [2.0, 1.0, 0.0, 0.0]
define double @f(ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi double [ 0.0, %entry ], [ %sum, %loop ]
  %next = add nsw i64 %i, 1
  %here = getelementptr double, ptr %p, i64 %i
  %ahead = getelementptr double, ptr %p, i64 %next
  %x = load double, ptr %here
  %y = load double, ptr %ahead
  %term = fmul double %x, %y
  %sum = fadd double %s, %term
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  store double 0.0, ptr %p
  ret double %sum
}
