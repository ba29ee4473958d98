; Moves and clears elements of type T that lie %stride bytes apart. A template: see helpers.py.

; The transpose of moving: takes each adjoint from %to and adds it to %from. It runs against the order of the move.
define linkonce_odr void @ad.move_back.$S(ptr %to, ptr %from, i64 %count, i64 %stride) alwaysinline {
entry:
  %any = icmp sgt i64 %count, 0
  br i1 %any, label %choose, label %done
choose:
  %span = mul i64 %count, %stride
  %end = getelementptr i8, ptr %to, i64 %span
  %before = icmp ult ptr %to, %from
  %reaches = icmp ugt ptr %end, %from
  %overlaps = and i1 %before, %reaches
  br i1 %overlaps, label %down, label %up
up:
  %i = phi i64 [ 0, %choose ], [ %i.next, %up ]
  call void @ad.take.$S(ptr %to, ptr %from, i64 %i, i64 %stride)
  %i.next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %i.next, %count
  br i1 %more, label %up, label %done
down:
  %left = phi i64 [ %count, %choose ], [ %j, %down ]
  %j = add nsw i64 %left, -1
  call void @ad.take.$S(ptr %to, ptr %from, i64 %j, i64 %stride)
  %more.down = icmp sgt i64 %j, 0
  br i1 %more.down, label %down, label %done
done:
  ret void
}

define linkonce_odr void @ad.take.$S(ptr %to, ptr %from, i64 %index, i64 %stride) alwaysinline {
  %offset = mul nsw i64 %index, %stride
  %taken.at = getelementptr inbounds i8, ptr %to, i64 %offset
  %sum.at = getelementptr inbounds i8, ptr %from, i64 %offset
  %taken = load $T, ptr %taken.at, align 1
  store $T zeroinitializer, ptr %taken.at, align 1
  $ADD
  ret void
}
