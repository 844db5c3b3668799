// Whole numbers of any length. Only the part of GMP that mini-gmp has too is used, and nothing
// passes through a `long`, so that the solver also runs as WebAssembly.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>

#include <gmp.h>

namespace janken {

class Integer {
public:
    Integer() { mpz_init(get()); }
    Integer(std::int64_t value);
    Integer(const Integer& other) { mpz_init_set(get(), other.get()); }
    Integer(Integer&& other) noexcept : Integer() { mpz_swap(get(), other.get()); }
    ~Integer() { mpz_clear(get()); }

    Integer& operator=(Integer other) noexcept {
        mpz_swap(get(), other.get());
        return *this;
    }

    mpz_ptr get() { return &value_; }
    mpz_srcptr get() const { return &value_; }

    int sign() const { return mpz_sgn(get()); }
    std::size_t bits() const { return mpz_sizeinbase(get(), 2); }

    void operator+=(const Integer& other) { mpz_add(get(), get(), other.get()); }
    void operator-=(const Integer& other) { mpz_sub(get(), get(), other.get()); }
    void operator*=(const Integer& other) { mpz_mul(get(), get(), other.get()); }
    void negate() { mpz_neg(get(), get()); }
    void add_product(const Integer& a, std::int64_t b);

    bool operator==(const Integer& other) const { return mpz_cmp(get(), other.get()) == 0; }
    auto operator<=>(const Integer& other) const { return mpz_cmp(get(), other.get()) <=> 0; }

private:
    __mpz_struct value_;
};

Integer operator*(const Integer& a, const Integer& b);

/// The quotient, rounded towards zero.
Integer operator/(const Integer& a, const Integer& b);

/// The remainder, which is never below zero.
Integer operator%(const Integer& a, const Integer& b);

Integer sum_of(std::span<const Integer> numbers);

/// The fraction in lowest terms, for a denominator above zero: "1/9", "0", "-1".
std::string quotient_text(const Integer& numerator, const Integer& denominator);

/// The fraction as a double, rounded towards zero. The two numbers may be of any length.
double quotient_value(const Integer& numerator, const Integer& denominator);

}  // namespace janken
