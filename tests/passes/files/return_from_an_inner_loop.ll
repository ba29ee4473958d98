; One edge leaves two loops at once.
; test: reverse @f(p: inout f64[2], n: i64)
; run: p = [2.0, 3.0], n = 2 -> result = 36.0, grad p = [36.0, 24.0]
; run: p = [4.0, 5.0], n = 2 -> result = -80.0, grad p = [-40.0, -16.0]
define double @f(ptr %p, i64 %n) {
entry:
  br label %outer
outer:
  %j = phi i64 [ 0, %entry ], [ %j.next, %outer.end ]
  %start = phi double [ 1.0, %entry ], [ %y, %outer.end ]
  br label %inner
inner:
  %i = phi i64 [ 0, %outer ], [ %i.next, %inner.end ]
  %s = phi double [ %start, %outer ], [ %y, %inner.end ]
  %at = getelementptr double, ptr %p, i64 %i
  %x = load double, ptr %at
  %y = fmul double %s, %x
  %large = fcmp ogt double %y, 50.0
  br i1 %large, label %early, label %inner.end
inner.end:
  %i.next = add i64 %i, 1
  %i.more = icmp slt i64 %i.next, %n
  br i1 %i.more, label %inner, label %outer.end
outer.end:
  %j.next = add i64 %j, 1
  %j.more = icmp slt i64 %j.next, %n
  br i1 %j.more, label %outer, label %done
early:
  %negated = fneg double %y
  ret double %negated
done:
  ret double %y
}
