; numba's allocator, in terms of calls that each return one object: a meminfo, or the data that it owns.
; A meminfo holds its data pointer at offset 24, and the size of the data at 32.

; Returns what the meminfo holds already. Storing that again shows LLVM that the meminfo's release frees it.
define linkonce_odr noalias ptr @ad.nrt.data(ptr %meminfo, i64 %size) nounwind {
  %field = getelementptr i8, ptr %meminfo, i64 24
  %data = load ptr, ptr %field
  ret ptr %data
}

; The same for data that may move.
define linkonce_odr ptr @ad.nrt.movable_data(ptr %meminfo, i64 %size) nounwind {
  %field = getelementptr i8, ptr %meminfo, i64 24
  %data = load ptr, ptr %field
  ret ptr %data
}

; The first %kept bytes of the result are those of %old.
define linkonce_odr ptr @ad.nrt.moved_data(ptr %meminfo, i64 %size, ptr %old, i64 %kept) nounwind {
  %data = call ptr @ad.original.NRT_MemInfo_varsize_realloc(ptr %meminfo, i64 %size)
  ret ptr %data
}
declare ptr @ad.original.NRT_MemInfo_varsize_realloc(ptr, i64)

define linkonce_odr ptr @NRT_MemInfo_varsize_realloc(ptr %meminfo, i64 %size) {
  %field = getelementptr i8, ptr %meminfo, i64 24
  %size.field = getelementptr i8, ptr %meminfo, i64 32
  %old = load ptr, ptr %field
  %old.size = load i64, ptr %size.field
  %kept = call i64 @llvm.umin.i64(i64 %old.size, i64 %size)
  %data = call ptr @ad.nrt.moved_data(ptr %meminfo, i64 %size, ptr %old, i64 %kept)
  store ptr %data, ptr %field
  ret ptr %data
}

define linkonce_odr ptr @NRT_MemInfo_varsize_alloc(ptr %meminfo, i64 %size) {
  %data = call ptr @ad.original.NRT_MemInfo_varsize_alloc(ptr %meminfo, i64 %size)
  %field = getelementptr i8, ptr %meminfo, i64 24
  store ptr %data, ptr %field
  ret ptr %data
}
declare ptr @ad.original.NRT_MemInfo_varsize_alloc(ptr, i64)

define linkonce_odr ptr @NRT_MemInfo_data_fast(ptr %meminfo) {
  %field = getelementptr i8, ptr %meminfo, i64 24
  %data = load ptr, ptr %field
  ret ptr %data
}
