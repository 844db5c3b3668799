#include "apps/serve/connection.hpp"

#include <poll.h>

#include <algorithm>
#include <array>
#include <chrono>

#include <fmt/format.h>

#include "apps/serve/request.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken::web {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// A connection holds a thread even while it says nothing, and browsers open them on speculation.
constexpr std::size_t server_threads = 256;
constexpr std::size_t most_head_bytes = 65536;
constexpr auto time_to_ask = 3s;
constexpr auto time_to_take_the_answer = 10s;

/// Of the connection that this thread is on. Its time in the queue counts, so that slow clients,
/// however many, hold up another for one deadline at most.
thread_local Clock::time_point accepted_at;

class TimedPool : public httplib::ThreadPool {
public:
    TimedPool() : ThreadPool(server_threads) {}

    void enqueue(std::function<void()> job) override {
        ThreadPool::enqueue([job = std::move(job), now = Clock::now()] {
            accepted_at = now;
            job();
        });
    }
};

/// Without the others, httplib neither compresses an answer nor cuts it to a `Range`, and does not
/// refuse a request for another server's long cookie. Nor does it take a second `?` for an error.
std::string needed_head(std::string_view head) {
    constexpr std::array<std::string_view, 8> needed{
        "host",   "content-length",  "content-type", "content-encoding", "transfer-encoding",
        "expect", "accept-language", "if-none-match"};
    std::string_view first_line = take_until(head, '\n');
    std::string kept(take_until(first_line, '?'));
    kept += (first_line.empty() ? "" : "?" + replace_each(first_line, "?", "%3F")) + '\n';
    while (!head.empty()) {
        std::string_view value = take_until(head, '\n');
        const std::string name = fold(take_until(value, ':'));
        if (ranges::contains(needed, name)) {
            kept += fmt::format("{}:{}\n", name, value);
        }
        while (name == "cookie" && !value.empty()) {
            if (const auto cookie = trim(take_until(value, ';'));
                cookie.starts_with(cookie_prefix)) {
                kept += fmt::format("cookie: {}\r\n", cookie);
            }
        }
    }
    return kept + "\r\n";
}

class Connection : public httplib::Stream {
public:
    /// It waits for the client no longer once `listener` is closed.
    Connection(socket_t socket, const std::atomic<socket_t>& listener)
        : socket_(socket), listener_(listener) {}

    enum class Head { whole, too_large, missing };

    Head read_head() {
        constexpr std::string_view blank_line = "\r\n\r\n";
        std::size_t end = std::string::npos;
        while (end == std::string::npos && unread_.size() <= most_head_bytes) {
            const std::size_t searched = unread_.size() - std::min<std::size_t>(unread_.size(), 3);
            if (!receive()) {
                return Head::missing;
            }
            end = unread_.find(blank_line, searched);
        }
        if (end > most_head_bytes) {
            return Head::too_large;
        }
        unread_.replace(0, end + blank_line.size(), needed_head(unread_.substr(0, end + 2)));
        return Head::whole;
    }

    /// Closing with bytes unread would reset the connection, and the client lose its answer.
    void discard_the_rest() {
        shutdown(socket_, SHUT_WR);
        while (Clock::now() < accepted_at + time_to_ask && receive()) {
            unread_.clear();
        }
    }

    ssize_t read(char* bytes, size_t size) override {
        if (unread_.empty() && !receive()) {
            return -1;
        }
        size = unread_.copy(bytes, size);
        unread_.erase(0, size);
        return static_cast<ssize_t>(size);
    }

    ssize_t write(const char* bytes, size_t size) override {
        write_deadline_ = std::min(write_deadline_, Clock::now() + time_to_take_the_answer);
        return is_writable() ? ::send(socket_, bytes, size, MSG_NOSIGNAL | MSG_DONTWAIT) : -1;
    }

    bool is_readable() const override { return await(POLLIN, accepted_at + time_to_ask); }
    bool is_writable() const override { return await(POLLOUT, write_deadline_); }
    void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    socket_t socket() const override { return socket_; }

private:
    /// What is ready already is taken, even after the deadline.
    bool await(short event, Clock::time_point deadline) const {
        constexpr int glance_ms = 100;
        while (true) {
            const bool is_late = Clock::now() >= deadline || listener_ == INVALID_SOCKET;
            pollfd wanted{socket_, event, 0};
            const bool is_ready = poll(&wanted, 1, is_late ? 0 : glance_ms) > 0;
            if (is_ready || is_late) {
                return is_ready;
            }
        }
    }

    bool receive() {
        std::array<char, 16384> block{};
        const ssize_t size = is_readable() ? recv(socket_, block.data(), block.size(), 0) : 0;
        unread_.append(block.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
        return size > 0;
    }

    socket_t socket_;
    const std::atomic<socket_t>& listener_;
    std::string unread_;
    Clock::time_point write_deadline_ = Clock::time_point::max();
};

}  // namespace

GuardedServer::GuardedServer() {
    new_task_queue = [] { return new TimedPool; };
}

bool GuardedServer::process_and_close_socket(socket_t socket) {
    Connection connection(socket, svr_sock_);
    const Connection::Head head = connection.read_head();
    if (head == Connection::Head::whole) {
        bool closed = false;
        process_request(connection, true, closed, nullptr);
    } else if (head == Connection::Head::too_large) {
        connection.Stream::write(fmt::format(
            "HTTP/1.1 431 Request Header Fields Too Large\r\nContent-Type: text/plain\r\n"
            "Connection: close\r\n\r\nThe headers may have {} bytes.\n",
            most_head_bytes));
        connection.discard_the_rest();
    }
    shutdown(socket, SHUT_RDWR);
    return close(socket) == 0;
}

}  // namespace janken::web
