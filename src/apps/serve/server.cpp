#include "apps/serve/server.hpp"

#include <cerrno>
#include <chrono>
#include <future>
#include <optional>
#include <system_error>
#include <utility>

#include <httplib.h>

#include "apps/serve/connection.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken::web {
namespace {

constexpr std::int64_t most_body_bytes = 8192;

/// httplib would also set SO_REUSEPORT, and share a port with another server without a word.
void allow_restart(socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

Failure cannot_listen(const std::string& host, std::uint16_t port, int cause) {
    if (cause == EADDRINUSE) {
        return {Blame::call,
                fmt::format("port {} on {} is taken; choose another with --port, or --port 0 for "
                            "any free one",
                            port, backquoted(host))};
    }
    const bool known = cause == EACCES || cause == EADDRNOTAVAIL || cause == EAFNOSUPPORT;
    return {Blame::call, fmt::format("cannot listen on {}, port {}: {}", backquoted(host), port,
                                     known ? std::generic_category().message(cause)
                                           : "it is not an address of this machine")};
}

/// Decided from the headers alone: httplib's own limit lets chunked and compressed bodies through.
std::optional<Response> refusal_of(const httplib::Request& request, const std::string& host) {
    if (request.get_header_value_count("Host") != 1 ||
        !is_own_host(request.get_header_value("Host"), host)) {
        return Response{.status = 403, .body = "This server does not answer to that host name.\n"};
    }
    if (request.has_header("Content-Encoding") || request.is_multipart_form_data()) {
        return Response{.status = 415, .body = "A form must be URL-encoded, and not compressed.\n"};
    }
    const std::int64_t length =
        whole_number(request.get_header_value("Content-Length")).value_or(-1);
    if (request.has_header("Transfer-Encoding") || (request.method == "POST" && length < 0)) {
        return Response{.status = 411, .body = "A body needs a Content-Length.\n"};
    }
    if (length > most_body_bytes) {
        return Response{.status = 413,
                        .body = fmt::format("A body may have {} bytes.\n", most_body_bytes)};
    }
    return std::nullopt;
}

void send(const Response& response, httplib::Response& out) {
    out.status = response.status;
    out.set_content(response.body, response.type + "; charset=utf-8");
    for (const auto& [name, value] : response.headers) {
        out.set_header(name, value);
    }
    for (const auto& [name, value] : response.cookies) {
        out.set_header("Set-Cookie",
                       fmt::format("{}={}; Path=/; HttpOnly; SameSite=Lax", name, value));
    }
}

Request request_of(const httplib::Request& received) {
    Request request{.method = received.method,
                    .target = received.target,
                    .body = received.body,
                    .accept_language = received.get_header_value("Accept-Language"),
                    .if_none_match = received.get_header_value("If-None-Match"),
                    .host = received.get_header_value("Host")};
    for (auto [line, end] = received.headers.equal_range("Cookie"); line != end; ++line) {
        std::string_view value = line->second;
        const std::string_view name = take_until(value, '=');
        request.cookies.emplace(name, value);
    }
    return request;
}

}  // namespace

struct Server::State {
    std::string host;
    Handler handler;
    Complaint complain;
    int port = 0;
    GuardedServer http;
    std::future<bool> listening;

    void answer(const httplib::Request& request, httplib::Response& out) const {
        send(handler(request_of(request)), out);
    }

    void set_routes();
    void bind(std::uint16_t wanted);
};

void Server::State::set_routes() {
    using Routing = httplib::Server::HandlerResponse;
    // Everything is answered before any body is read, but for the one form.
    http.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& out) {
        if (const auto refusal = refusal_of(request, host)) {
            send(*refusal, out);
        } else if (request.method == "POST" && request.path == "/") {
            return Routing::Unhandled;
        } else {
            answer(request, out);
        }
        return Routing::Handled;
    });
    http.Post("/", [this](const httplib::Request& request, httplib::Response& out) {
        answer(request, out);
    });
    http.set_exception_handler([this](const httplib::Request& /*request*/, httplib::Response& out,
                                      const std::exception_ptr& thrown) {
        try {
            std::rethrow_exception(thrown);
        } catch (const std::exception& error) {
            complain(error.what());
        }
        send({.status = 500, .body = "The server failed; its terminal says why.\n"}, out);
    });
    http.set_error_handler([](const httplib::Request& /*request*/, httplib::Response& out) {
        if (out.body.empty()) {
            send({.status = out.status, .body = "The request is too long, or is not HTTP.\n"}, out);
        }
    });
    http.set_default_headers({
        {"Content-Security-Policy",
         "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
         "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
        {"Cache-Control", "no-cache"},
    });
}

void Server::State::bind(std::uint16_t wanted) {
    socket_t listener = INVALID_SOCKET;
    http.set_socket_options([&](socket_t socket) { allow_restart(listener = socket); });
    errno = 0;
    port = wanted == 0 ? http.bind_to_any_port(host) : wanted;
    if (port < 0 || (wanted != 0 && !http.bind_to_port(host, wanted))) {
        throw cannot_listen(host, wanted, errno);
    }
    http.set_socket_options(allow_restart);
    // httplib queues five connections, and any more that come at once are left to try again.
    listen(listener, SOMAXCONN);
}

Server::Server(const std::string& host, std::uint16_t port, Handler handler, Complaint complain)
    : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.host = host;
    state.handler = std::move(handler);
    state.complain = std::move(complain);
    state.set_routes();
    state.http.set_tcp_nodelay(true);
    state.bind(port);
    state.listening =
        std::async(std::launch::async, [&state] { return state.http.listen_after_bind(); });
    // Until it runs, it would not hear a request to stop.
    while (!state.http.is_running()) {
        if (state.listening.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready) {
            throw Failure(Blame::call, "the server stopped as soon as it had started");
        }
    }
}

Server::~Server() {
    state_->http.stop();
    state_->listening.wait();
}

std::uint16_t Server::port() const {
    return static_cast<std::uint16_t>(state_->port);
}

std::string Server::url() const {
    const std::string& host = state_->host;
    const bool is_ipv6 = host.find(':') != std::string::npos;
    return fmt::format("http://{}:{}/", is_ipv6 ? '[' + host + ']' : host, port());
}

}  // namespace janken::web
