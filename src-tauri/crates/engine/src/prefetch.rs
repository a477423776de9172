/// Starts to bring the cache line at `address` in from memory, where the processor allows that.
#[inline(always)]
pub(crate) fn prefetch<T>(address: &T) {
    let address: *const T = address;
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch changes nothing, and every 64-bit x86 processor has it.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch changes nothing, and every 64-bit Arm processor has it.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}
