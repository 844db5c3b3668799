#include "apps/serve/http/connection.hpp"

#include <chrono>
#include <optional>

#include <fmt/format.h>
#include <boost/asio/post.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>

#include "janken/text/fold.hpp"

namespace janken::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;

constexpr std::size_t most_head_bytes = 65536;
constexpr std::size_t most_target_bytes = 8192;
constexpr std::size_t most_body_bytes = 8192;
constexpr std::chrono::seconds time_to_ask{3};
constexpr std::chrono::seconds time_to_take_the_answer{10};

using Head = http::request<http::empty_body>;

Response refusal(int status, const std::string& reason) {
    return {.status = status, .body = reason + '\n'};
}

Response needs_length() {
    return refusal(411, "A body needs a Content-Length.");
}

Response refusal_of(error_code error) {
    if (error == http::error::body_limit) {
        return refusal(413, fmt::format("A body may have {} bytes.", most_body_bytes));
    }
    if (error == http::error::bad_content_length || error == http::error::bad_transfer_encoding) {
        return needs_length();
    }
    return refusal(400, "The request is not HTTP.");
}

/// Decided from the headers alone, before any of the body is read.
std::optional<Response> refusal_of(const Head& head, const std::string& host) {
    if (head.target().size() > most_target_bytes) {
        return refusal(414, fmt::format("An address may have {} bytes.", most_target_bytes));
    }
    if (head.count("Host") != 1 || !is_own_host(std::string(head["Host"]), host)) {
        return refusal(403, "This server does not answer to that host name.");
    }
    if (head.count("Content-Encoding") > 0 || head["Content-Type"].starts_with("multipart/")) {
        return refusal(415, "A form must be URL-encoded, and not compressed.");
    }
    if (head.count("Transfer-Encoding") > 0 ||
        (head.method() == http::verb::post && !head.has_content_length())) {
        return needs_length();
    }
    return std::nullopt;
}

Request request_of(const Head& head) {
    Request request{.method = std::string(head.method_string()),
                    .target = std::string(head.target()),
                    .accept_language = std::string(head["Accept-Language"]),
                    .if_none_match = std::string(head["If-None-Match"]),
                    .host = std::string(head["Host"])};
    for (auto [line, end] = head.equal_range("Cookie"); line != end; ++line) {
        std::string_view cookies(line->value().data(), line->value().size());
        while (!cookies.empty()) {
            std::string_view cookie = trim(take_until(cookies, ';'));
            if (const auto name = take_until(cookie, '='); name.starts_with(cookie_prefix)) {
                request.cookies.emplace(name, cookie);
            }
        }
    }
    return request;
}

std::string bytes_of(Response response, bool has_body) {
    response.headers.insert({
        {"Content-Type", response.type + "; charset=utf-8"},
        {"Content-Security-Policy",
         "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
         "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
        {"Cache-Control", "no-cache"},
        {"Connection", "close"},
    });
    // In a 304, a length would be that of the page which is not sent.
    if (response.status != 304) {
        response.headers["Content-Length"] = std::to_string(response.body.size());
    }
    const auto status = static_cast<http::status>(response.status);
    std::string head = fmt::format("HTTP/1.1 {} {}\r\n", response.status,
                                   std::string(http::obsolete_reason(status)));
    for (const auto& [name, value] : response.headers) {
        head += fmt::format("{}: {}\r\n", name, value);
    }
    for (const auto& [name, value] : response.cookies) {
        head += fmt::format("Set-Cookie: {}={}; Path=/; HttpOnly; SameSite=Lax\r\n", name, value);
    }
    return head + "\r\n" + (has_body ? response.body : "");
}

/// Each step starts the next, and the connection lives for as long as one is under way.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(asio::ip::tcp::socket socket, std::shared_ptr<const Service> service)
        : socket_(std::move(socket)),
          timer_(socket_.get_executor()),
          service_(std::move(service)) {}

    /// The buffer sets the limit, since the parser's own does not count the lines that it has
    /// already taken (in Boost 1.74).
    void read_head() {
        close_after(time_to_ask);
        asio::async_read_until(socket_, asio::dynamic_buffer(bytes_, most_head_bytes), "\r\n\r\n",
                               then(&Connection::parse_head));
    }

private:
    using Step = void (Connection::*)(error_code, std::size_t);

    std::function<void(error_code, std::size_t)> then(Step step) {
        return [self = shared_from_this(), step](error_code error, std::size_t size) {
            (*self.*step)(error, size);
        };
    }

    void parse_head(error_code error, std::size_t size) {
        if (error == asio::error::not_found) {
            send(refusal(431, fmt::format("The headers may have {} bytes.", most_head_bytes)));
        }
        if (error) {
            return;
        }
        http::request_parser<http::empty_body> parser;
        parser.header_limit(most_head_bytes);
        parser.body_limit(most_body_bytes);
        parser.put(asio::buffer(bytes_, size), error);
        if (auto refused = error ? refusal_of(error) : refusal_of(parser.get(), service_->host)) {
            send(std::move(*refused));
            return;
        }
        request_ = request_of(parser.get());
        request_.body.resize(static_cast<std::size_t>(parser.content_length().value_or(0)));
        const std::size_t received = bytes_.copy(request_.body.data(), request_.body.size(), size);
        asio::async_read(socket_, asio::buffer(request_.body) + received, then(&Connection::ask));
    }

    void ask(error_code error, std::size_t /*size*/) {
        if (error) {
            return;
        }
        // The client is not held to the time that the answer takes.
        timer_.expires_at(asio::steady_timer::time_point::max());
        service_->answer(request_, [self = shared_from_this(),
                                    executor = socket_.get_executor()](Response response) {
            asio::post(executor, [self, response = std::move(response)]() mutable {
                self->send(std::move(response));
            });
        });
    }

    void send(Response response) {
        close_after(time_to_take_the_answer);
        bytes_ = bytes_of(std::move(response), request_.method != "HEAD");
        asio::async_write(socket_, asio::buffer(bytes_), then(&Connection::finish));
    }

    void finish(error_code error, std::size_t size) {
        socket_.shutdown(asio::socket_base::shutdown_send, error);
        bytes_.assign(most_body_bytes, '\0');
        bytes_.shrink_to_fit();
        discard(error, size);
    }

    /// Closing with bytes unread would reset the connection, and the client would lose its answer.
    void discard(error_code error, std::size_t /*size*/) {
        if (!error) {
            socket_.async_read_some(asio::buffer(bytes_), then(&Connection::discard));
        }
    }

    void close_after(std::chrono::seconds time) {
        timer_.expires_after(time);
        timer_.async_wait([connection = weak_from_this()](error_code error) {
            const std::shared_ptr<Connection> self = connection.lock();
            if (self && self->timer_.expiry() <= std::chrono::steady_clock::now()) {
                self->socket_.close(error);
            }
        });
    }

    asio::ip::tcp::socket socket_;
    asio::steady_timer timer_;
    std::shared_ptr<const Service> service_;
    std::string bytes_;  ///< What is being read or written.
    Request request_;
};

}  // namespace

void start_connection(asio::ip::tcp::socket socket, std::shared_ptr<const Service> service) {
    std::make_shared<Connection>(std::move(socket), std::move(service))->read_head();
}

}  // namespace janken::web
