; BLAS in terms of one product. A template: see blas.py. K is the letter of the element type E, whose floats are T.
;
; Matrices are column-major, each with its leading dimension. An `op` has bit 0 set to transpose its matrix and bit 1 to
; conjugate it, so two compose by xor, and ADJOINT is the conjugate transpose. op(a) is m by k, and op(b) is k by n.
; A `routine` is 1 for gemm, 2 for gemv, 3 for dot, or 0 for the fastest: they round differently, and the primal must
; have the bits of a plain call.

@ad.blas.one.$K = linkonce_odr constant $E $ONE

; c += op(a) op(b). Differentiation never looks inside.
define linkonce_odr void @ad.blas.add_product.$K(i8 %routine, i64 %m, i64 %n, i64 %k,
    i8 %a.op, ptr %a.given, i64 %a.bytes, i64 %lda, i8 %b.op, ptr %b.given, i64 %b.bytes, i64 %ldb,
    ptr %c, i64 %ldc) nounwind {
entry:
  %sum = alloca $E
  %least.side = call i64 @llvm.smin.i64(i64 %m, i64 %n)
  %least = call i64 @llvm.smin.i64(i64 %least.side, i64 %k)
  %empty = icmp slt i64 %least, 1
  br i1 %empty, label %done, label %choose
choose:
  %a.transposed = trunc i8 %a.op to i1
  %b.transposed = trunc i8 %b.op to i1
  %any = icmp eq i8 %routine, 0
  %rank.one = icmp eq i64 %k, 1
  %by.loop = and i1 %any, %rank.one
  br i1 %by.loop, label %loop, label %library
loop:
  call void @ad.blas.add_outer.$K(i64 %m, i64 %n, i8 %a.op, ptr %a.given, i64 %lda, i8 %b.op, ptr %b.given, i64 %ldb,
      ptr %c, i64 %ldc)
  br label %done
library:
  ; BLAS cannot conjugate without transposing.
  %a = call ptr @ad.blas.acquire.$K(i8 %a.op, ptr %a.given, i64 %a.bytes)
  %b = call ptr @ad.blas.acquire.$K(i8 %b.op, ptr %b.given, i64 %b.bytes)
  %transa = call i8 @ad.blas.letter.$K(i8 %a.op)
  %transb = call i8 @ad.blas.letter.$K(i8 %b.op)
  %one.column = icmp eq i64 %n, 1
  %vector = select i1 %b.transposed, i1 false, i1 %one.column
  %fastest = select i1 %vector, i8 2, i8 1
  %chosen = select i1 %any, i8 %fastest, i8 %routine
  switch i8 %chosen, label %gemm [ i8 2, label %gemv  i8 3, label %dot ]
gemm:
  ; Adds to %c, with alpha and beta both @ad.blas.one.$K.
  $GEMM
  br label %release
gemv:
  ; Likewise. %a is %rows by %columns, and %b and %c are contiguous.
  %rows = select i1 %a.transposed, i64 %k, i64 %m
  %columns = select i1 %a.transposed, i64 %m, i64 %k
  $GEMV
  br label %release
dot:
  ; Stores at %sum the dot product of %k contiguous elements of %a, conjugated if %conjugate is 1, and of %b.
  %conjugate = lshr i8 %a.op, 1
  $DOT
  %term = load $E, ptr %sum
  %before = load $E, ptr %c
  %after = call $E @ad.blas.add.$K($E %before, $E %term)
  store $E %after, ptr %c
  br label %release
release:
  call void @ad.blas.release.$K(ptr %a, ptr %a.given)
  call void @ad.blas.release.$K(ptr %b, ptr %b.given)
  br label %done
done:
  ret void
}

; a += op(c op(b)^H). If op transposes, it also exchanges the factors.
define linkonce_odr void @ad.blas.adjoint_of_a.$K(i8 %routine, i64 %m, i64 %n, i64 %k,
    i8 %a.op, ptr %a, i64 %a.bytes, i64 %lda, i8 %b.op, ptr %b, i64 %b.bytes, i64 %ldb, ptr %c, i64 %ldc) nounwind {
  %both = xor i8 %a.op, %b.op
  %op = xor i8 %both, $ADJOINT
  %c.bytes = call i64 @ad.blas.extent.$K(i8 0, i64 %m, i64 %n, i64 %ldc)
  %transposed = trunc i8 %a.op to i1
  br i1 %transposed, label %exchanged, label %straight
straight:
  call void @ad.blas.add_product.$K(i8 0, i64 %m, i64 %k, i64 %n,
      i8 %a.op, ptr %c, i64 %c.bytes, i64 %ldc, i8 %op, ptr %b, i64 %b.bytes, i64 %ldb, ptr %a, i64 %lda)
  ret void
exchanged:
  call void @ad.blas.add_product.$K(i8 0, i64 %k, i64 %m, i64 %n,
      i8 %op, ptr %b, i64 %b.bytes, i64 %ldb, i8 %a.op, ptr %c, i64 %c.bytes, i64 %ldc, ptr %a, i64 %lda)
  ret void
}

; b += op(op(a)^H c).
define linkonce_odr void @ad.blas.adjoint_of_b.$K(i8 %routine, i64 %m, i64 %n, i64 %k,
    i8 %a.op, ptr %a, i64 %a.bytes, i64 %lda, i8 %b.op, ptr %b, i64 %b.bytes, i64 %ldb, ptr %c, i64 %ldc) nounwind {
  %both = xor i8 %a.op, %b.op
  %op = xor i8 %both, $ADJOINT
  %c.bytes = call i64 @ad.blas.extent.$K(i8 0, i64 %m, i64 %n, i64 %ldc)
  %transposed = trunc i8 %b.op to i1
  br i1 %transposed, label %exchanged, label %straight
straight:
  call void @ad.blas.add_product.$K(i8 0, i64 %k, i64 %n, i64 %m,
      i8 %op, ptr %a, i64 %a.bytes, i64 %lda, i8 %b.op, ptr %c, i64 %c.bytes, i64 %ldc, ptr %b, i64 %ldb)
  ret void
exchanged:
  call void @ad.blas.add_product.$K(i8 0, i64 %n, i64 %k, i64 %m,
      i8 %b.op, ptr %c, i64 %c.bytes, i64 %ldc, i8 %op, ptr %a, i64 %a.bytes, i64 %lda, ptr %b, i64 %ldb)
  ret void
}

; The product for k = 1, which is the adjoint of a dot product and of gemv's matrix. gemm would only add its packing.
define linkonce_odr void @ad.blas.add_outer.$K(i64 %m, i64 %n, i8 %a.op, ptr %a, i64 %lda, i8 %b.op, ptr %b, i64 %ldb,
    ptr noalias %c, i64 %ldc) {
entry:
  %a.transposed = trunc i8 %a.op to i1
  %b.transposed = trunc i8 %b.op to i1
  %a.step = select i1 %a.transposed, i64 %lda, i64 1
  %b.step = select i1 %b.transposed, i64 1, i64 %ldb
  br label %column
column:
  %j = phi i64 [ 0, %entry ], [ %j.next, %column.done ]
  %y = call $E @ad.blas.element.$K(i8 %b.op, ptr %b, i64 %j, i64 %b.step)
  %c.offset = mul nsw i64 %j, %ldc
  %c.column = getelementptr inbounds $E, ptr %c, i64 %c.offset
  br label %row
row:
  %i = phi i64 [ 0, %column ], [ %i.next, %row ]
  %x = call $E @ad.blas.element.$K(i8 %a.op, ptr %a, i64 %i, i64 %a.step)
  %c.at = getelementptr inbounds $E, ptr %c.column, i64 %i
  %before = load $E, ptr %c.at
  %term = call $E @ad.blas.multiply.$K($E %x, $E %y)
  %after = call $E @ad.blas.add.$K($E %before, $E %term)
  store $E %after, ptr %c.at
  %i.next = add nuw nsw i64 %i, 1
  %more.rows = icmp slt i64 %i.next, %m
  br i1 %more.rows, label %row, label %column.done
column.done:
  %j.next = add nuw nsw i64 %j, 1
  %more.columns = icmp slt i64 %j.next, %n
  br i1 %more.columns, label %column, label %done
done:
  ret void
}

; What follows is differentiated as plain code.

define linkonce_odr void @ad.blas.gemm.$K(i8 %transa, i8 %transb, i64 %m, i64 %n, i64 %k,
    ptr %alpha, ptr %a, i64 %lda, ptr %b, i64 %ldb, ptr %beta, ptr %c, i64 %ldc) {
  %a.op = call i8 @ad.blas.op.$K(i8 %transa)
  %b.op = call i8 @ad.blas.op.$K(i8 %transb)
  call void @ad.blas.update.$K(i8 1, i64 %m, i64 %n, i64 %k,
      ptr %alpha, i8 %a.op, ptr %a, i64 %lda, i8 %b.op, ptr %b, i64 %ldb, ptr %beta, ptr %c, i64 %ldc)
  ret void
}

; x and y are contiguous.
define linkonce_odr void @ad.blas.gemv.$K(i8 %trans, i64 %rows, i64 %columns,
    ptr %alpha, ptr %a, i64 %lda, ptr %x, ptr %beta, ptr %y) {
entry:
  %least = call i64 @llvm.smin.i64(i64 %rows, i64 %columns)
  %empty = icmp slt i64 %least, 1
  br i1 %empty, label %done, label %update  ; unlike gemm, it then ignores beta
update:
  %op = call i8 @ad.blas.op.$K(i8 %trans)
  %transposed = trunc i8 %op to i1
  %m = select i1 %transposed, i64 %columns, i64 %rows
  %k = select i1 %transposed, i64 %rows, i64 %columns
  call void @ad.blas.update.$K(i8 2, i64 %m, i64 1, i64 %k,
      ptr %alpha, i8 %op, ptr %a, i64 %lda, i8 0, ptr %x, i64 %k, ptr %beta, ptr %y, i64 %m)
  br label %done
done:
  ret void
}

; x and y are contiguous.
define linkonce_odr void @ad.blas.dot.$K(i8 %conjugate, i64 %n, ptr %x, ptr %y, ptr %result) {
  %sum = alloca $E
  store $E $MINUS_ZERO, ptr %sum  ; the one number that changes nothing that it is added to
  %conjugates = icmp ne i8 %conjugate, 0
  %op = select i1 %conjugates, i8 $ADJOINT, i8 1
  %bytes = call i64 @ad.blas.extent.$K(i8 0, i64 %n, i64 1, i64 %n)
  call void @ad.blas.add_product.$K(i8 3, i64 1, i64 1, i64 %n,
      i8 %op, ptr %x, i64 %bytes, i64 %n, i8 0, ptr %y, i64 %bytes, i64 %n, ptr %sum, i64 1)
  %total = load $E, ptr %sum
  %empty = icmp slt i64 %n, 1
  %value = select i1 %empty, $E zeroinitializer, $E %total
  store $E %value, ptr %result
  ret void
}

; The library's norm r, with the derivative of (x . x) / (2 r) at a fixed r. Nothing needs the value of that sum, which
; may overflow. At the origin the derivative is zero, as it is for hypot. The elements are x[i * step], for any step.
define linkonce_odr void @ad.blas.nrm2.$K(i64 %n, ptr %x, i64 %step, ptr %result) {
entry:
  %norm = alloca $T
  %last = sub i64 %n, 1
  %span = mul i64 %last, %step
  %below = call i64 @llvm.smin.i64(i64 %span, i64 0)
  %lowest = getelementptr $E, ptr %x, i64 %below
  %incx = call i64 @llvm.abs.i64(i64 %step, i1 false)
  ; Stores at %norm the norm of %n elements from %lowest on, %incx apart.
  $NRM2
  %given = load $T, ptr %norm
  %value = call $T @ad.blas.as_function_of.$K($T %given, i64 %n, ptr %x, i64 %step)
  %empty = icmp slt i64 %n, 1
  br i1 %empty, label %done, label %add
add:
  %i = phi i64 [ 0, %entry ], [ %i.next, %add ]
  %sum = phi $T [ 0.0, %entry ], [ %sum.next, %add ]
  %element = call $E @ad.blas.element.$K(i8 0, ptr %x, i64 %i, i64 %step)
  %square = call $T @ad.blas.squared_size.$K($E %element)
  %sum.next = fadd reassoc $T %sum, %square
  %i.next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %i.next, %n
  br i1 %more, label %add, label %done
done:
  %squares = phi $T [ 0.0, %entry ], [ %sum.next, %add ]
  %fixed = call $T @ad.attach.$S($T %value, $T 0.0)
  %reciprocal = fdiv $T 0.5, %fixed
  %origin = fcmp oeq $T %fixed, 0.0
  %weight = select i1 %origin, $T 0.0, $T %reciprocal
  %model = call $T @ad.product.$S($T %squares, $T %weight)
  %attached = call $T @ad.attach.$S($T %value, $T %model)
  store $T %attached, ptr %result
  ret void
}

; The norm r again, as r + r (s - s) with s = |x / r| and all else held constant: for second derivatives to follow.
define linkonce_odr $T @ad.blas.as_function_of.$K($T %given, i64 %n, ptr %x, i64 %step) {
entry:
  %norm = call $T @ad.stop.$S($T %given)
  %floats = mul nsw i64 %n, $PARTS
  %positive = fcmp ogt $T %norm, 0.0
  %finite = fcmp olt $T %norm, 0x7FF0000000000000
  %ordinary = and i1 %positive, %finite
  br i1 %ordinary, label %add, label %done
add:
  %i = phi i64 [ 0, %entry ], [ %i.next, %add ]
  %sum = phi $T [ 0.0, %entry ], [ %sum.next, %add ]
  %element = udiv i64 %i, $PARTS
  %part = urem i64 %i, $PARTS
  %offset = mul nsw i64 %element, %step
  %element.at = getelementptr $E, ptr %x, i64 %offset
  %part.at = getelementptr $T, ptr %element.at, i64 %part
  %number = load $T, ptr %part.at
  %ratio = fdiv $T %number, %norm
  %square = fmul $T %ratio, %ratio
  %sum.next = fadd reassoc $T %sum, %square
  %i.next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %i.next, %floats
  br i1 %more, label %add, label %join
join:
  %size = call $T @llvm.sqrt.$S($T %sum.next)
  %fixed = call $T @ad.stop.$S($T %size)
  %nothing = fsub $T %size, %fixed
  %change = fmul $T %norm, %nothing
  %varying = fadd $T %norm, %change
  br label %done
done:
  %result = phi $T [ %norm, %entry ], [ %varying, %join ]
  ret $T %result
}

; c = alpha op(a) op(b) + beta c. The short way is for constants only: a test of a variable would lose its derivative.
define linkonce_odr void @ad.blas.update.$K(i8 %routine, i64 %m, i64 %n, i64 %k,
    ptr %alpha.at, i8 %a.op, ptr %a, i64 %lda, i8 %b.op, ptr %b, i64 %ldb, ptr %beta.at, ptr %c, i64 %ldc) {
entry:
  %least = call i64 @llvm.smin.i64(i64 %m, i64 %n)
  %empty = icmp slt i64 %least, 1
  br i1 %empty, label %done, label %choose
choose:
  %a.bytes = call i64 @ad.blas.extent.$K(i8 %a.op, i64 %m, i64 %k, i64 %lda)
  %b.bytes = call i64 @ad.blas.extent.$K(i8 %b.op, i64 %k, i64 %n, i64 %ldb)
  %column.bytes = mul nsw i64 %m, $BYTES
  %dense.bytes = mul nsw i64 %column.bytes, %n
  %alpha = load $E, ptr %alpha.at
  %beta = load $E, ptr %beta.at
  %alpha.is.one = call i1 @ad.blas.is_constant.$K($E %alpha, $T 1.0)
  %beta.is.zero = call i1 @ad.blas.is_constant.$K($E %beta, $T 0.0)
  %overwrites = and i1 %alpha.is.one, %beta.is.zero
  br i1 %overwrites, label %in.place, label %aside
in.place:
  %dense = icmp eq i64 %ldc, %m
  %runs = select i1 %dense, i64 1, i64 %n
  %run.bytes = select i1 %dense, i64 %dense.bytes, i64 %column.bytes
  br label %clear
clear:
  %run = phi i64 [ 0, %in.place ], [ %run.next, %clear ]
  %run.offset = mul nsw i64 %run, %ldc
  %run.at = getelementptr $E, ptr %c, i64 %run.offset
  call void @llvm.memset.p0.i64(ptr %run.at, i8 0, i64 %run.bytes, i1 false)
  %run.next = add nuw nsw i64 %run, 1
  %more.runs = icmp slt i64 %run.next, %runs
  br i1 %more.runs, label %clear, label %multiply
multiply:
  call void @ad.blas.add_product.$K(i8 %routine, i64 %m, i64 %n, i64 %k,
      i8 %a.op, ptr %a, i64 %a.bytes, i64 %lda, i8 %b.op, ptr %b, i64 %b.bytes, i64 %ldb, ptr %c, i64 %ldc)
  br label %done
aside:
  %product = call ptr @ad.allocate(i64 %dense.bytes)
  call void @llvm.memset.p0.i64(ptr %product, i8 0, i64 %dense.bytes, i1 false)
  call void @ad.blas.add_product.$K(i8 %routine, i64 %m, i64 %n, i64 %k,
      i8 %a.op, ptr %a, i64 %a.bytes, i64 %lda, i8 %b.op, ptr %b, i64 %b.bytes, i64 %ldb, ptr %product, i64 %m)
  br label %column
column:
  %j = phi i64 [ 0, %aside ], [ %j.next, %column.done ]
  %product.offset = mul nsw i64 %j, %m
  %product.column = getelementptr $E, ptr %product, i64 %product.offset
  %c.offset = mul nsw i64 %j, %ldc
  %c.column = getelementptr $E, ptr %c, i64 %c.offset
  br label %row
row:
  %i = phi i64 [ 0, %column ], [ %i.next, %row ]
  %new = call $E @ad.blas.element.$K(i8 0, ptr %product.column, i64 %i, i64 1)
  %c.at = getelementptr $E, ptr %c.column, i64 %i
  %old = load $E, ptr %c.at
  %added = call $E @ad.blas.multiply.$K($E %alpha, $E %new)
  %kept = call $E @ad.blas.multiply.$K($E %beta, $E %old)
  %sum = call $E @ad.blas.add.$K($E %added, $E %kept)
  store $E %sum, ptr %c.at
  %i.next = add nuw nsw i64 %i, 1
  %more.rows = icmp slt i64 %i.next, %m
  br i1 %more.rows, label %row, label %column.done
column.done:
  %j.next = add nuw nsw i64 %j, 1
  %more.columns = icmp slt i64 %j.next, %n
  br i1 %more.columns, label %column, label %done
done:
  ret void
}

; The bytes from the start of a matrix to its end, where op of it has so many rows and columns.
define linkonce_odr i64 @ad.blas.extent.$K(i8 %op, i64 %rows, i64 %columns, i64 %leading) alwaysinline {
  %transposed = trunc i8 %op to i1
  %height = select i1 %transposed, i64 %columns, i64 %rows
  %width = select i1 %transposed, i64 %rows, i64 %columns
  %last = sub i64 %width, 1
  %last.offset = mul i64 %last, %leading
  %count = add i64 %last.offset, %height
  %bytes = mul i64 %count, $BYTES
  %least = call i64 @llvm.smin.i64(i64 %rows, i64 %columns)
  %empty = icmp slt i64 %least, 1
  %extent = select i1 %empty, i64 0, i64 %bytes
  ret i64 %extent
}

; From BLAS's n, t or c, in either case.
define linkonce_odr i8 @ad.blas.op.$K(i8 %letter) alwaysinline {
  %lower = or i8 %letter, 32
  %is.n = icmp eq i8 %lower, 110
  %is.t = icmp eq i8 %lower, 116
  %transposing = select i1 %is.t, i8 1, i8 $ADJOINT
  %op = select i1 %is.n, i8 0, i8 %transposing
  ret i8 %op
}

; And back, for a matrix that `acquire` has given.
define linkonce_odr i8 @ad.blas.letter.$K(i8 %op) alwaysinline {
  %is.c = icmp eq i8 %op, 3
  %transposing = select i1 %is.c, i8 99, i8 116
  %transposed = trunc i8 %op to i1
  %letter = select i1 %transposed, i8 %transposing, i8 110
  ret i8 %letter
}
