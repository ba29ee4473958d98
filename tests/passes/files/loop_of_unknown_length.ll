; Squares until the value passes a limit: the number of trips is known only at the end.
; test: reverse @f(a: f64)
; expect: tape allocations = 1
; run: a = 2.0 -> result = 256.0, grad a = 1024.0
; run: a = 20.0 -> result = 400.0, grad a = 40.0
define double @f(double %a) {
entry:
  br label %loop
loop:
  %x = phi double [ %a, %entry ], [ %y, %loop ]
  %y = fmul double %x, %x
  %more = fcmp olt double %y, 100.0
  br i1 %more, label %loop, label %done
done:
  ret double %y
}
