; The words of slotted memory: see linearise/slots.py. A word is the address of a slot, scrambled with the bits of the
; float that it stands for. If either has been altered, unscrambling gives no address but by a chance of 1 in 2^19.

define linkonce_odr i64 @ad.slot.mix(i64 %x) alwaysinline {
  %spread = mul i64 %x, -7046029254386353131
  %high = lshr i64 %spread, 32
  %mixed = xor i64 %spread, %high
  ret i64 %mixed
}

define linkonce_odr i64 @ad.slot.word(ptr %slot, i64 %bits) alwaysinline {
  %address = ptrtoint ptr %slot to i64
  %mixed = call i64 @ad.slot.mix(i64 %address)
  %twice = call i64 @ad.slot.mix(i64 %mixed)
  %key = call i64 @ad.slot.mix(i64 %bits)
  %word = xor i64 %twice, %key
  ret i64 %word
}

define linkonce_odr i64 @ad.slot.unmix(i64 %mixed) alwaysinline {
  %high = lshr i64 %mixed, 32
  %spread = xor i64 %mixed, %high
  %x = mul i64 %spread, -1018231460777725123
  ret i64 %x
}

define linkonce_odr ptr @ad.slot.new() alwaysinline {
  %slot = call ptr @ad.allocate(i64 8)
  store double 0.0, ptr %slot
  ret ptr %slot
}

; A word of zero stands for a constant, which gets a slot that nothing else reads.
define linkonce_odr ptr @ad.slot.find(i64 %word, i64 %bits) alwaysinline {
  %is.constant = icmp eq i64 %word, 0
  br i1 %is.constant, label %fresh, label %unscramble
fresh:
  %spare = call ptr @ad.slot.new()
  ret ptr %spare
unscramble:
  %key = call i64 @ad.slot.mix(i64 %bits)
  %twice = xor i64 %word, %key
  %mixed = call i64 @ad.slot.unmix(i64 %twice)
  %address = call i64 @ad.slot.unmix(i64 %mixed)
  %stray = and i64 %address, -281474976710649  ; the top 16 bits and the lowest 3
  %valid = icmp eq i64 %stray, 0
  call void @ad.require(i1 %valid, i32 $FLOAT_BITS_ALTERED)
  %slot = inttoptr i64 %address to ptr
  ret ptr %slot
}

; In the caller's memory each shadow is its float's slot. Gives that word, shifted to the byte at %primal.
define linkonce_odr i64 @ad.slot.word_at(ptr %primal, ptr %shadow) alwaysinline {
  %address = ptrtoint ptr %shadow to i64
  %within = and i64 %address, 7
  %back = sub i64 0, %within
  %float = getelementptr i8, ptr %primal, i64 %back
  %slot = getelementptr i8, ptr %shadow, i64 %back
  %bits = load i64, ptr %float, align 1
  %word = call i64 @ad.slot.word(ptr %slot, i64 %bits)
  %shift = shl i64 %within, 3
  %shifted = lshr i64 %word, %shift
  ret i64 %shifted
}

define linkonce_odr void @ad.slot.copy_words(ptr %to, ptr %primal, ptr %shadow, i64 %bytes) alwaysinline {
entry:
  %any = icmp sgt i64 %bytes, 0
  br i1 %any, label %each, label %done
each:
  %i = phi i64 [ 0, %entry ], [ %next, %each ]
  %primal.at = getelementptr i8, ptr %primal, i64 %i
  %shadow.at = getelementptr i8, ptr %shadow, i64 %i
  %to.at = getelementptr i8, ptr %to, i64 %i
  %word = call i64 @ad.slot.word_at(ptr %primal.at, ptr %shadow.at)
  %byte = trunc i64 %word to i8
  store i8 %byte, ptr %to.at
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %bytes
  br i1 %more, label %each, label %done
done:
  ret void
}
