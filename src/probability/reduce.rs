//! Bringing large fractions to lowest terms.

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use num_bigint::BigUint;
use num_rational::Ratio;

/// `part / whole` in lowest terms, where `whole` is not 0.
///
/// num-bigint finds a common divisor a bit at a time, which takes most of a long race's time.
/// dashu uses Lehmer's method, a word at a time.
pub(crate) fn reduced(part: BigUint, whole: BigUint) -> Ratio<BigUint> {
    let converted = |number: &BigUint| UBig::from_le_bytes(&number.to_bytes_le());
    let common = converted(&part).gcd(converted(&whole));
    let common = BigUint::from_bytes_le(&common.to_le_bytes());

    Ratio::new_raw(part / &common, whole / common)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_terms_are_those_of_the_plain_method() {
        let power = |base: u32, exponent| BigUint::from(base).pow(exponent);

        for part in [BigUint::ZERO, power(6, 700), power(7, 300) + 1u32] {
            let whole = power(10, 900);
            let plain = Ratio::new(part.clone(), whole.clone());
            assert_eq!(reduced(part, whole).into_raw(), plain.into_raw());
        }
    }
}
