//! The instructions whose arithmetic takes more than a line.

use super::Cpu;

impl Cpu {
    /// `a + b + T`, with the carry left in T.
    pub(super) fn add_with_carry(&mut self, a: u32, b: u32) -> u32 {
        let sum = u64::from(a) + u64::from(b) + u64::from(self.t);
        self.t = sum >> 32 != 0;
        sum as u32
    }

    /// `a - b - T`, with the borrow left in T.
    pub(super) fn subtract_with_borrow(&mut self, a: u32, b: u32) -> u32 {
        let difference = i64::from(a) - i64::from(b) - i64::from(self.t);
        self.t = difference < 0;
        difference as u32
    }

    /// One step of non-restoring division. The quotient's next bit is left in T.
    pub(super) fn divide_step(&mut self, dividend: u32, divisor: u32) -> u32 {
        let shifted = dividend << 1 | u32::from(self.t);
        let (remainder, carry) = if self.q == self.m {
            shifted.overflowing_sub(divisor)
        } else {
            shifted.overflowing_add(divisor)
        };
        self.q = (dividend >> 31 == 1) ^ carry ^ self.m;
        self.t = self.q == self.m;
        remainder
    }

    pub(super) fn set_mac(&mut self, value: i64) {
        (self.mach, self.macl) = ((value >> 32) as u32, value as u32);
    }

    fn mac(&self) -> i64 {
        i64::from(self.mach) << 32 | i64::from(self.macl)
    }

    /// `mac.l`, which saturates at 48 bits when S is set.
    pub(super) fn accumulate_long(&mut self, product: i64) {
        let sum = self.mac().wrapping_add(product);
        self.set_mac(if self.s { sum.clamp(-1 << 47, (1 << 47) - 1) } else { sum });
    }

    /// `mac.w`, which saturates at 32 bits when S is set, and then marks an overflow in MACH.
    pub(super) fn accumulate_word(&mut self, product: i32) {
        if self.s {
            self.mach |= u32::from((self.macl as i32).checked_add(product).is_none());
            self.macl = (self.macl as i32).saturating_add(product) as u32;
        } else {
            self.set_mac(self.mac().wrapping_add(product.into()));
        }
    }
}

/// `shad` and `shld`: left by a positive amount, right by a negative one. `value` is widened with
/// or without its sign, as the shift may be by 32.
pub(super) fn shift(value: i64, amount: u32) -> u32 {
    let bits = amount & 31;
    (if amount as i32 >= 0 { value << bits } else { value >> (32 - bits) }) as u32
}
