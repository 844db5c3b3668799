#include "apps/serve/http/server.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include <fmt/format.h>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include "apps/serve/http/connection.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/prose.hpp"

namespace janken::web {
namespace {

using boost::asio::ip::tcp;

/// More clients than this wait in the system's queue, which bounds the server's memory.
constexpr long most_connections = 512;
constexpr std::size_t answering_threads = 4;

Failure cannot_listen(const std::string& host, std::uint16_t port,
                      boost::system::error_code cause) {
    if (cause == boost::asio::error::address_in_use) {
        return {Blame::call,
                fmt::format("port {} on {} is taken; choose another with --port, or --port 0 for "
                            "any free one",
                            port, backquoted(host))};
    }
    const bool is_unknown_name = cause.category() != boost::asio::error::get_system_category();
    return {Blame::call, fmt::format("cannot listen on {}, port {}: {}", backquoted(host), port,
                                     is_unknown_name ? "it is not an address of this machine"
                                                     : cause.message())};
}

/// On the first of the host's addresses that this machine has.
tcp::acceptor listen_on(boost::asio::io_context& io, const std::string& host, std::uint16_t port) {
    boost::system::error_code cause;
    for (const auto& found :
         tcp::resolver(io).resolve(host, std::to_string(port), tcp::resolver::passive, cause)) {
        try {
            return {io, found.endpoint()};
        } catch (const boost::system::system_error& error) {
            cause = error.code();
        }
        if (cause == boost::asio::error::address_in_use) {
            break;
        }
    }
    throw cannot_listen(host, port, cause);
}

Response answer_safely(const Server::Handler& handler, const Server::Complaint& complain,
                       const Request& request) {
    try {
        return handler(request);
    } catch (const std::exception& error) {
        complain(error.what());
        return {.status = 500, .body = "The server failed; its terminal says why.\n"};
    }
}

}  // namespace

/// One thread does all the reading and writing, so a client that stalls holds no thread.
struct Server::State {
    State(const std::string& host, std::uint16_t wanted) : acceptor(listen_on(io, host, wanted)) {}

    void accept() {
        if (service.use_count() > most_connections) {
            accept_later();
            return;
        }
        acceptor.async_accept([this](boost::system::error_code error, tcp::socket socket) {
            if (error) {
                accept_later();
                return;
            }
            socket.set_option(tcp::no_delay(true), error);
            start_connection(std::move(socket), service);
            accept();
        });
    }

    void accept_later() {
        pause.expires_after(std::chrono::milliseconds(20));
        pause.async_wait([this](boost::system::error_code /*error*/) { accept(); });
    }

    boost::asio::io_context io;
    tcp::acceptor acceptor;
    std::uint16_t port = acceptor.local_endpoint().port();
    boost::asio::steady_timer pause{io};
    boost::asio::thread_pool workers{answering_threads};
    std::shared_ptr<Service> service = std::make_shared<Service>();
    std::thread thread;
};

Server::Server(const std::string& host, std::uint16_t port, Handler handler, Complaint complain)
    : state_(std::make_unique<State>(host, port)) {
    State& state = *state_;
    state.service->host = host;
    state.service->answer = [&state, handler = std::move(handler), complain = std::move(complain)](
                                Request request, Reply reply) {
        boost::asio::post(state.workers,
                          [&, request = std::move(request), reply = std::move(reply)] {
                              reply(answer_safely(handler, complain, request));
                          });
    };
    state.accept();
    state.thread = std::thread([&state] { state.io.run(); });
}

Server::~Server() {
    state_->workers.stop();
    state_->workers.join();
    boost::asio::post(state_->io, [this] { state_->io.stop(); });
    state_->thread.join();
}

std::string Server::url() const {
    const std::string& host = state_->service->host;
    const bool is_ipv6 = host.find(':') != std::string::npos;
    return fmt::format("http://{}:{}/", is_ipv6 ? '[' + host + ']' : host, state_->port);
}

}  // namespace janken::web
