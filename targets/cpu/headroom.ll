; Linux grants more memory than it has, and kills the process that then uses it. So a large arena asks first.

declare ptr @fopen(ptr, ptr)
declare i64 @fread(ptr, i64, i64, ptr)
declare i32 @fclose(ptr)
declare ptr @strstr(ptr, ptr)
declare i64 @strlen(ptr)
declare i64 @strtoll(ptr, ptr, i32)

@ad.arena.read = private constant [2 x i8] c"r\00"
@ad.arena.meminfo = private constant [14 x i8] c"/proc/meminfo\00"
@ad.arena.available = private constant [14 x i8] c"MemAvailable:\00"
@ad.arena.swap = private constant [10 x i8] c"SwapFree:\00"
@ad.arena.status = private constant [18 x i8] c"/proc/self/status\00"
@ad.arena.resident = private constant [9 x i8] c"RssAnon:\00"
@ad.arena.group.limit = private constant [26 x i8] c"/sys/fs/cgroup/memory.max\00"
@ad.arena.start = private constant [1 x i8] zeroinitializer
@ad.arena.group.usage = private constant [27 x i8] c"/sys/fs/cgroup/memory.stat\00"
@ad.arena.anonymous = private constant [6 x i8] c"anon \00"

; Whether an arena of %used bytes can take %more and leave the machine, and the container, 128 MB. True if unknown.
define i1 @ad.arena.has_room(i64 %used, i64 %more) noinline nounwind {
entry:
  %total = add i64 %used, %more
  %small = icmp ult i64 %total, u0x8000000
  br i1 %small, label %yes, label %ask
ask:
  %memory = call i64 @ad.arena.figure(ptr @ad.arena.meminfo, ptr @ad.arena.available)
  %unknown = icmp eq i64 %memory, 0
  br i1 %unknown, label %yes, label %compare
compare:
  %swap = call i64 @ad.arena.figure(ptr @ad.arena.meminfo, ptr @ad.arena.swap)
  %kilobytes = add i64 %memory, %swap
  %in.machine = shl i64 %kilobytes, 10
  %limit = call i64 @ad.arena.figure(ptr @ad.arena.group.limit, ptr @ad.arena.start)
  %taken = call i64 @ad.arena.figure(ptr @ad.arena.group.usage, ptr @ad.arena.anonymous)
  %in.group = sub i64 %limit, %taken
  %lesser = call i64 @llvm.smin.i64(i64 %in.machine, i64 %in.group)
  %unlimited = icmp eq i64 %limit, 0
  %room = select i1 %unlimited, i64 %in.machine, i64 %lesser
  ; What the arena has beyond the process's resident memory has not been touched, and is still to come.
  %resident.kilobytes = call i64 @ad.arena.figure(ptr @ad.arena.status, ptr @ad.arena.resident)
  %resident = shl i64 %resident.kilobytes, 10
  %untouched = call i64 @llvm.usub.sat.i64(i64 %used, i64 %resident)
  %coming = add i64 %untouched, %more
  %needed = add i64 %coming, u0x8000000
  %fits = icmp sle i64 %needed, %room
  ret i1 %fits
yes:
  ret i1 true
}

; The number after a key in a file; 0 if there is none.
define i64 @ad.arena.figure(ptr %path, ptr %key) noinline nounwind {
entry:
  %text = alloca [2048 x i8]
  %file = call ptr @fopen(ptr %path, ptr @ad.arena.read)
  %absent = icmp eq ptr %file, null
  br i1 %absent, label %none, label %search
search:
  %length = call i64 @fread(ptr %text, i64 1, i64 2047, ptr %file)
  call i32 @fclose(ptr %file)
  %end = getelementptr i8, ptr %text, i64 %length
  store i8 0, ptr %end
  %found = call ptr @strstr(ptr %text, ptr %key)
  %missing = icmp eq ptr %found, null
  br i1 %missing, label %none, label %parse
parse:
  %key.length = call i64 @strlen(ptr %key)
  %digits = getelementptr i8, ptr %found, i64 %key.length
  %number = call i64 @strtoll(ptr %digits, ptr null, i32 10)
  ret i64 %number
none:
  ret i64 0
}
