#include "tools/solve/integer.hpp"

#include <cmath>
#include <cstdlib>
#include <limits>

namespace janken {
namespace {

bool fits_in_32_bits(std::int64_t value) {
    return std::abs(value) <= std::numeric_limits<std::int32_t>::max();
}

std::string decimal_text(const Integer& number) {
    std::string text(mpz_sizeinbase(number.get(), 10) + 2, '\0');
    mpz_get_str(text.data(), 10, number.get());
    text.resize(text.find('\0'));
    return text;
}

}  // namespace

Integer::Integer(std::int64_t value) : Integer() {
    if (fits_in_32_bits(value)) {
        mpz_set_si(get(), static_cast<std::int32_t>(value));
        return;
    }
    const std::int64_t size = std::abs(value);
    mpz_import(get(), 1, 1, sizeof size, 0, 0, &size);
    if (value < 0) {
        negate();
    }
}

void Integer::add_product(const Integer& a, std::int64_t b) {
    if (!fits_in_32_bits(b)) {
        mpz_addmul(get(), a.get(), Integer(b).get());
    } else if (b > 0) {
        mpz_addmul_ui(get(), a.get(), static_cast<std::uint32_t>(b));
    } else if (b < 0) {
        mpz_submul_ui(get(), a.get(), static_cast<std::uint32_t>(-b));
    }
}

Integer operator*(const Integer& a, const Integer& b) {
    Integer product;
    mpz_mul(product.get(), a.get(), b.get());
    return product;
}

Integer operator/(const Integer& a, const Integer& b) {
    Integer quotient;
    mpz_tdiv_q(quotient.get(), a.get(), b.get());
    return quotient;
}

Integer operator%(const Integer& a, const Integer& b) {
    Integer remainder;
    mpz_mod(remainder.get(), a.get(), b.get());
    return remainder;
}

Integer sum_of(std::span<const Integer> numbers) {
    Integer sum;
    for (const Integer& number : numbers) {
        sum += number;
    }
    return sum;
}

std::string quotient_text(const Integer& numerator, const Integer& denominator) {
    Integer common;
    mpz_gcd(common.get(), numerator.get(), denominator.get());
    std::string text = decimal_text(numerator / common);
    if (common != denominator) {
        text.append("/").append(decimal_text(denominator / common));
    }
    return text;
}

double quotient_value(const Integer& numerator, const Integer& denominator) {
    // The numerator is shifted up until the whole quotient has more bits than a double keeps.
    const std::size_t shift =
        64 + (denominator.bits() > numerator.bits() ? denominator.bits() - numerator.bits() : 0);
    Integer shifted;
    mpz_mul_2exp(shifted.get(), numerator.get(), shift);
    return std::ldexp(mpz_get_d((shifted / denominator).get()), -static_cast<int>(shift));
}

}  // namespace janken
