; Every row of a triangle reads the same vector, which is overwritten afterwards: the rows share one growing column.
; test: reverse @f(p: inout f64[3], n: i64)
; expect: shared columns = 1
; run: p = [1.0, 2.0, 3.0], n = 3 -> result = 20.0, p = [0.0, 2.0, 3.0], grad p = [6.0, 8.0, 6.0]
define double @f(ptr %p, i64 %n) {
entry:
  br label %outer
outer:
  %i = phi i64 [ 0, %entry ], [ %i.next, %row.done ]
  %total = phi double [ 0.0, %entry ], [ %sum, %row.done ]
  %i.next = add nsw i64 %i, 1
  br label %inner
inner:
  %j = phi i64 [ 0, %outer ], [ %j.next, %inner ]
  %s = phi double [ %total, %outer ], [ %sum, %inner ]
  %at = getelementptr double, ptr %p, i64 %j
  %x = load double, ptr %at
  %square = fmul double %x, %x
  %sum = fadd double %s, %square
  %j.next = add nsw i64 %j, 1
  %j.more = icmp slt i64 %j.next, %i.next
  br i1 %j.more, label %inner, label %row.done
row.done:
  %i.more = icmp slt i64 %i.next, %n
  br i1 %i.more, label %outer, label %done
done:
  store double 0.0, ptr %p
  ret double %sum
}
