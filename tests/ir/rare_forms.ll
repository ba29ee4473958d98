; Valid IR in forms that compilers seldom write.
module asm "# define @nothing }"

%opaque = type opaque
%"quoted type" = type <{ i8, %inner }>
%inner = type { [2 x <2 x half>], {} }
$group = comdat any

@0 = private constant [9 x i8] c"global }\0A"
@"constant name" = thread_local(initialexec) addrspace(1) global %"quoted type" zeroinitializer, section "a b"
@elsewhere = extern_weak global %opaque
@other_name = weak alias void (), ptr @"a b\22c"
@chosen = ifunc void (), ptr @resolver
@llvm.used = appending global [1 x ptr] [ptr @resolver], section "llvm.metadata"

declare i32 @variadic(ptr, ...)
declare i32 @personality(...)

define ptr @resolver() {
  ret ptr null
}

define linkonce_odr hidden fastcc void @"a b\22c"() unnamed_addr "key"="a, (b)" section "x" comdat($group) align 32 {
"entry block":
  fence syncscope("singlethread") seq_cst
  call void asm sideeffect "nop # a, (b)", "~{memory}"()
  unreachable
}

define { i64, i1 } @atomics(ptr %p, ptr addrspace(1) %far, i64 %"0 x") {
  %1 = load atomic volatile i64, ptr %p acquire, align 8
  store atomic i64 %1, ptr addrspace(1) %far release, align 8
  %2 = atomicrmw fadd ptr %p, double 0x7FF8000000000001 monotonic
  %3 = cmpxchg weak ptr %p, i64 %"0 x", i64 -1 acq_rel monotonic
  %4 = addrspacecast ptr addrspace(1) %far to ptr
  %5 = va_arg ptr %4, i128
  ret { i64, i1 } %3
}

define <2 x double> @constants(<2 x ptr> %p, ptr %q, <2 x i64> %i, %inner %s) {
  store half 0xH3C00, ptr %q
  store bfloat 0xR3F80, ptr %q
  store fp128 0xL00000000000000003FFF000000000000, ptr %q
  store x86_fp80 0xK3FFF8000000000000000, ptr %q
  store i128 -170141183460469231731687303715884105728, ptr %q
  store <{ i8, float }> <{ i8 1, float -0.0 }>, ptr %q
  store [2 x i8] c"a,", ptr %q
  store { [1 x ptr], i1 } { [1 x ptr] [ptr @0], i1 true }, ptr %q
  %many = getelementptr inbounds double, ptr %q, <2 x i64> %i
  %same = icmp samesign ult <2 x ptr> %many, %p
  %part = extractvalue %inner %s, 0, 1
  %wide = fpext <2 x half> %part to <2 x double>
  %mixed = shufflevector <2 x double> %wide, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %frozen = freeze <2 x double> %mixed
  %result = select nnan <2 x i1> %same, <2 x double> %frozen, <2 x double> splat (double 1.5)
  ret <2 x double> %result
}

define i32 @control(i8 %k, ptr %p) personality ptr @personality {
entry:
  %room = alloca %inner, i8 %k, align 64
  switch i8 %k, label %empty [ i8 -1, label %join
                               i8 2, label %join ]
empty:
  switch i8 %k, label %throwing []
throwing:
  %r = invoke i32 (ptr, ...) @variadic(ptr byval(%inner) align 8 %room, i8 signext %k) to label %join unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr @0 filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %caught
join:
  %v = phi i32 [ 1, %entry ], [ 1, %entry ], [ %r, %throwing ], [ %next, %join ]
  %next = add nuw nsw i32 %v, 1
  %more = load i1, ptr %p, !noundef !0
  br i1 %more, label %join, label %done, !prof !1
done:
  ret i32 %v
}

!0 = !{}
!1 = !{!"branch_weights", i32 1, i32 9}
