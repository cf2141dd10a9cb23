//! What each instruction does.

use super::arithmetic::shift;
use super::decode::{Instruction, Op::*};
use super::{Cpu, Flow, refusal};
use crate::fault::Checked;
use crate::hardware::Bus;

impl Cpu {
    /// Executes the instruction at `pc`. One flat `match` compiles to one jump table.
    #[inline(always)]
    pub(super) fn execute(&mut self, it: Instruction, pc: u32, bus: &mut Bus) -> Checked<Flow> {
        let (n, m) = (usize::from(it.n & 15), usize::from(it.m & 15));
        let (rn, rm) = (self.r[n], self.r[m]);
        let unsigned = || u32::from(it.low);
        let signed = || it.low as i8 as u32;
        // Addresses: a base, and a displacement counted in units of the access.
        let near = |base: u32, size: u32| base.wrapping_add((unsigned() & 15) * size);
        let far = |base: u32, size: u32| base.wrapping_add(unsigned() * size);
        let after = || pc.wrapping_add(4);
        let short_branch = || after().wrapping_add(signed() << 1);
        let long_branch = || {
            let words = i32::from(i16::from_be_bytes([it.n, it.low]) << 4 >> 4);
            after().wrapping_add_signed(words * 2)
        };
        let top_bit = |value: u32| value >> 31 == 1;

        match it.op {
            Mov => self.r[n] = rm,
            MovImm => self.r[n] = signed(),
            Movt => self.r[n] = self.t.into(),
            SwapB => self.r[n] = rm & 0xFFFF_0000 | u32::from((rm as u16).swap_bytes()),
            SwapW => self.r[n] = rm.rotate_left(16),
            Xtrct => self.r[n] = rm << 16 | rn >> 16,
            ExtuB => self.r[n] = rm & 0xFF,
            ExtuW => self.r[n] = rm & 0xFFFF,
            ExtsB => self.r[n] = rm as i8 as u32,
            ExtsW => self.r[n] = rm as i16 as u32,

            LoadB => self.r[n] = bus.load::<1>(rm)?,
            LoadW => self.r[n] = bus.load::<2>(rm)?,
            LoadL => self.r[n] = bus.load::<4>(rm)?,
            StoreB => bus.store::<1>(rn, rm)?,
            StoreW => bus.store::<2>(rn, rm)?,
            StoreL => bus.store::<4>(rn, rm)?,
            PopB => self.r[n] = self.pop::<1>(m, bus)?,
            PopW => self.r[n] = self.pop::<2>(m, bus)?,
            PopL => self.r[n] = self.pop::<4>(m, bus)?,
            PushB => self.push::<1>(n, rm, bus)?,
            PushW => self.push::<2>(n, rm, bus)?,
            PushL => self.push::<4>(n, rm, bus)?,
            LoadDispB => self.r[0] = bus.load::<1>(near(rm, 1))?,
            LoadDispW => self.r[0] = bus.load::<2>(near(rm, 2))?,
            LoadDispL => self.r[n] = bus.load::<4>(near(rm, 4))?,
            StoreDispB => bus.store::<1>(near(rm, 1), self.r[0])?,
            StoreDispW => bus.store::<2>(near(rm, 2), self.r[0])?,
            StoreDispL => bus.store::<4>(near(rn, 4), rm)?,
            LoadR0B => self.r[n] = bus.load::<1>(rm.wrapping_add(self.r[0]))?,
            LoadR0W => self.r[n] = bus.load::<2>(rm.wrapping_add(self.r[0]))?,
            LoadR0L => self.r[n] = bus.load::<4>(rm.wrapping_add(self.r[0]))?,
            StoreR0B => bus.store::<1>(rn.wrapping_add(self.r[0]), rm)?,
            StoreR0W => bus.store::<2>(rn.wrapping_add(self.r[0]), rm)?,
            StoreR0L => bus.store::<4>(rn.wrapping_add(self.r[0]), rm)?,
            LoadGbrB => self.r[0] = bus.load::<1>(far(self.gbr, 1))?,
            LoadGbrW => self.r[0] = bus.load::<2>(far(self.gbr, 2))?,
            LoadGbrL => self.r[0] = bus.load::<4>(far(self.gbr, 4))?,
            StoreGbrB => bus.store::<1>(far(self.gbr, 1), self.r[0])?,
            StoreGbrW => bus.store::<2>(far(self.gbr, 2), self.r[0])?,
            StoreGbrL => bus.store::<4>(far(self.gbr, 4), self.r[0])?,
            Mova => self.r[0] = far(after() & !3, 4),
            LoadPcW => self.r[n] = bus.load::<2>(far(after(), 2))?,
            LoadPcL => self.r[n] = bus.load::<4>(far(after() & !3, 4))?,
            Movua => self.r[0] = load_unaligned(rn, bus)?,
            MovuaPop => (self.r[n], self.r[0]) = (rn.wrapping_add(4), load_unaligned(rn, bus)?),
            Movca => bus.store::<4>(rn, self.r[0])?,
            Movli => (self.r[0], self.linked) = (bus.load::<4>(rn)?, true),
            Movco => {
                self.t = std::mem::take(&mut self.linked);
                if self.t {
                    bus.store::<4>(rn, self.r[0])?;
                }
            }

            Add => self.r[n] = rn.wrapping_add(rm),
            AddImm => self.r[n] = rn.wrapping_add(signed()),
            Addc => self.r[n] = self.add_with_carry(rn, rm),
            Addv => self.set(n, rn.wrapping_add(rm), (rn as i32).overflowing_add(rm as i32).1),
            Sub => self.r[n] = rn.wrapping_sub(rm),
            Subc => self.r[n] = self.subtract_with_borrow(rn, rm),
            Subv => self.set(n, rn.wrapping_sub(rm), (rn as i32).overflowing_sub(rm as i32).1),
            Neg => self.r[n] = rm.wrapping_neg(),
            Negc => self.r[n] = self.subtract_with_borrow(0, rm),
            Dt => self.set(n, rn.wrapping_sub(1), rn == 1),
            Div0s => (self.q, self.m, self.t) = (top_bit(rn), top_bit(rm), top_bit(rn ^ rm)),
            Div0u => (self.q, self.m, self.t) = (false, false, false),
            Div1 => self.r[n] = self.divide_step(rn, rm),
            Mul => self.macl = rn.wrapping_mul(rm),
            Muls => self.macl = (i32::from(rn as i16) * i32::from(rm as i16)) as u32,
            Mulu => self.macl = (rn & 0xFFFF) * (rm & 0xFFFF),
            Dmuls => self.set_mac(i64::from(rn as i32) * i64::from(rm as i32)),
            Dmulu => self.set_mac((u64::from(rn) * u64::from(rm)) as i64),
            MacW => {
                let (a, b) = (self.pop::<2>(n, bus)? as i32, self.pop::<2>(m, bus)? as i32);
                self.accumulate_word(a * b);
            }
            MacL => {
                let (a, b) = (self.pop::<4>(n, bus)? as i32, self.pop::<4>(m, bus)? as i32);
                self.accumulate_long(i64::from(a) * i64::from(b));
            }

            CmpEq => self.t = rn == rm,
            CmpEqImm => self.t = self.r[0] == signed(),
            CmpStr => self.t = (rn ^ rm).to_be_bytes().contains(&0),
            CmpHs => self.t = rn >= rm,
            CmpHi => self.t = rn > rm,
            CmpGe => self.t = rn as i32 >= rm as i32,
            CmpGt => self.t = rn as i32 > rm as i32,
            CmpPz => self.t = rn as i32 >= 0,
            CmpPl => self.t = rn as i32 > 0,

            And => self.r[n] = rn & rm,
            Or => self.r[n] = rn | rm,
            Xor => self.r[n] = rn ^ rm,
            Tst => self.t = rn & rm == 0,
            Not => self.r[n] = !rm,
            AndImm => self.r[0] &= unsigned(),
            OrImm => self.r[0] |= unsigned(),
            XorImm => self.r[0] ^= unsigned(),
            TstImm => self.t = self.r[0] & unsigned() == 0,
            AndB => _ = update_byte(self.gbr_r0(), bus, |byte| byte & unsigned())?,
            OrB => _ = update_byte(self.gbr_r0(), bus, |byte| byte | unsigned())?,
            XorB => _ = update_byte(self.gbr_r0(), bus, |byte| byte ^ unsigned())?,
            TstB => self.t = bus.load::<1>(self.gbr_r0())? & unsigned() == 0,
            TasB => self.t = update_byte(rn, bus, |byte| byte | 0x80)? == 0,

            Shll | Shal => self.set(n, rn << 1, top_bit(rn)),
            Shlr => self.set(n, rn >> 1, rn & 1 == 1),
            Shar => self.set(n, (rn as i32 >> 1) as u32, rn & 1 == 1),
            Shll2 => self.r[n] = rn << 2,
            Shll8 => self.r[n] = rn << 8,
            Shll16 => self.r[n] = rn << 16,
            Shlr2 => self.r[n] = rn >> 2,
            Shlr8 => self.r[n] = rn >> 8,
            Shlr16 => self.r[n] = rn >> 16,
            Shad => self.r[n] = shift((rn as i32).into(), rm),
            Shld => self.r[n] = shift(rn.into(), rm),
            Rotl => self.set(n, rn.rotate_left(1), top_bit(rn)),
            Rotr => self.set(n, rn.rotate_right(1), rn & 1 == 1),
            Rotcl => self.set(n, rn << 1 | u32::from(self.t), top_bit(rn)),
            Rotcr => self.set(n, rn >> 1 | u32::from(self.t) << 31, rn & 1 == 1),

            Bt if self.t => return Ok(Flow::Jump(short_branch())),
            Bf if !self.t => return Ok(Flow::Jump(short_branch())),
            Bt | Bf => {}
            Bts => return Ok(Flow::Delayed(if self.t { short_branch() } else { after() })),
            Bfs => return Ok(Flow::Delayed(if self.t { after() } else { short_branch() })),
            Bra => return Ok(Flow::Delayed(long_branch())),
            Braf => return Ok(Flow::Delayed(after().wrapping_add(rn))),
            Jmp => return Ok(Flow::Delayed(rn)),
            Bsr => return Ok(self.call(long_branch(), after())),
            Bsrf => return Ok(self.call(after().wrapping_add(rn), after())),
            Jsr => return Ok(self.call(rn, after())),
            Rts => return Ok(Flow::Delayed(self.pr)),

            Clrt => self.t = false,
            Sett => self.t = true,
            Clrs => self.s = false,
            Sets => self.s = true,
            Clrmac => self.set_mac(0),
            LdsMach => self.mach = rn,
            LdsMacl => self.macl = rn,
            LdsPr => self.pr = rn,
            LdcGbr => self.gbr = rn,
            LdcSr => self.set_sr(rn),
            StsMach => self.r[n] = self.mach,
            StsMacl => self.r[n] = self.macl,
            StsPr => self.r[n] = self.pr,
            StcGbr => self.r[n] = self.gbr,
            StcSr => self.r[n] = self.sr(),
            PopMach => self.mach = self.pop::<4>(n, bus)?,
            PopMacl => self.macl = self.pop::<4>(n, bus)?,
            PopPr => self.pr = self.pop::<4>(n, bus)?,
            PopGbr => self.gbr = self.pop::<4>(n, bus)?,
            PushMach => self.push::<4>(n, self.mach, bus)?,
            PushMacl => self.push::<4>(n, self.macl, bus)?,
            PushPr => self.push::<4>(n, self.pr, bus)?,
            PushGbr => self.push::<4>(n, self.gbr, bus)?,

            Synco => bus.lcd.synchronise(),
            Nop | Ocbi | Ocbp | Ocbwb | Pref | Prefi | Icbi => {}
            Refused => return Err(refusal(pc, bus)),
        }
        Ok(Flow::Next)
    }

    #[inline(always)]
    fn set(&mut self, n: usize, value: u32, t: bool) {
        (self.r[n], self.t) = (value, t);
    }

    #[inline(always)]
    fn call(&mut self, target: u32, return_address: u32) -> Flow {
        self.pr = return_address;
        Flow::Delayed(target)
    }

    fn gbr_r0(&self) -> u32 {
        self.gbr.wrapping_add(self.r[0])
    }

    #[inline(always)]
    fn pop<const SIZE: usize>(&mut self, n: usize, bus: &mut Bus) -> Checked<u32> {
        let value = bus.load::<SIZE>(self.r[n])?;
        self.r[n] = self.r[n].wrapping_add(SIZE as u32);
        Ok(value)
    }

    #[inline(always)]
    fn push<const SIZE: usize>(&mut self, n: usize, value: u32, bus: &mut Bus) -> Checked<()> {
        self.r[n] = self.r[n].wrapping_sub(SIZE as u32);
        bus.store::<SIZE>(self.r[n], value)
    }
}

/// Changes the byte at `address`, and returns what it was.
fn update_byte(address: u32, bus: &mut Bus, change: impl Fn(u32) -> u32) -> Checked<u32> {
    let old = bus.load::<1>(address)?;
    bus.store::<1>(address, change(old))?;
    Ok(old)
}

fn load_unaligned(address: u32, bus: &mut Bus) -> Checked<u32> {
    (0..4).try_fold(0, |value, byte| {
        Ok(value << 8 | bus.load::<1>(address.wrapping_add(byte))? & 0xFF)
    })
}
