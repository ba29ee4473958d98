; numba's typed List, Dict and Set, in terms of modelled calls. The offsets are those of its C structures:
;   list    0 length, 8 size of an item, 16 capacity, 24 whether it is mutable, 48 items
;   table   0 length, 8 block: a header, the hash index and the entries

; Names the memory that C code has just allocated, and whose address it left in %field.
define linkonce_odr ptr @ad.container.adopt(ptr %field, i64 %size) nounwind {
  %memory = load ptr, ptr %field
  ret ptr %memory
}

; Reads a count that C code changes unseen, and that the reverse sweep must therefore never read again.
define linkonce_odr i64 @ad.container.count(ptr %field) nounwind {
  %count = load i64, ptr %field
  ret i64 %count
}

define linkonce_odr ptr @ad.container.grow(ptr %old, i64 %size, i64 %kept) nounwind {
  %new = call ptr @realloc(ptr %old, i64 %size)
  ret ptr %new
}
declare ptr @realloc(ptr, i64)

define linkonce_odr i32 @numba_list_new(ptr %out, i64 %item.size, i64 %capacity) {
  %status = call i32 @ad.original.numba_list_new(ptr %out, i64 %item.size, i64 %capacity)
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %done, label %made
made:
  %list = call ptr @ad.container.adopt(ptr %out, i64 56)
  store ptr %list, ptr %out
  %field = getelementptr i8, ptr %list, i64 48
  %size = mul i64 %item.size, %capacity
  %items = call ptr @ad.container.adopt(ptr %field, i64 %size)
  store ptr %items, ptr %field
  br label %done
done:
  ret i32 %status
}
declare i32 @ad.original.numba_list_new(ptr, i64, i64)

define linkonce_odr ptr @numba_list_base_ptr(ptr %list) {
  %field = getelementptr i8, ptr %list, i64 48
  %items = load ptr, ptr %field
  ret ptr %items
}

define linkonce_odr i64 @numba_list_size_address(ptr %list) {
  %address = ptrtoint ptr %list to i64
  ret i64 %address
}

define linkonce_odr void @numba_list_set_is_mutable(ptr %list, i64 %is.mutable) {
  %field = getelementptr i8, ptr %list, i64 24
  %flag = trunc i64 %is.mutable to i32
  store i32 %flag, ptr %field
  ret void
}
