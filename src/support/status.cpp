#include <brigade/status.hpp>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace brigade {

Message Status::message() const {
    Message message;
    if (const char* hole = std::strstr(reason, "{}")) {
        (void)std::snprintf(message.text, sizeof message.text, "%.*s%llu%s", static_cast<int>(hole - reason), reason,
                            static_cast<unsigned long long>(value), hole + 2);
    } else {
        (void)std::snprintf(message.text, sizeof message.text, "%s", reason);
    }
    return message;
}

void Status::abort_with_message() const {
    (void)std::fprintf(stderr, "brigade: %s\n", message().c_str());
    std::abort();
}

} // namespace brigade
