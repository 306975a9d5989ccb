#include "pothole/life/population.hpp"

#include <algorithm>
#include <array>

namespace pothole::life {

Population operator*(Population a, Population b) {
    Population product;
    for (; b != 0; a += a) {
        if (b.m_low % 2 == 1) product += a;
        b.m_low = b.m_low >> 1U | b.m_high << 63U;
        b.m_high >>= 1U;
    }
    return product;
}

std::string Population::toString() const {
    constexpr std::uint64_t lowHalf = 0xffffffff;
    std::array limbs{m_high >> 32U, m_high & lowHalf, m_low >> 32U, m_low & lowHalf};
    std::string digits;
    do {
        // Long division by ten.
        std::uint64_t remainder = 0;
        for (std::uint64_t& limb : limbs) {
            const std::uint64_t dividend = (remainder << 32U) | limb;
            limb = dividend / 10;
            remainder = dividend % 10;
        }
        digits += static_cast<char>('0' + remainder);
    } while (limbs != decltype(limbs){});
    std::ranges::reverse(digits);
    return digits;
}

} // namespace pothole::life
