// Listens on a socket, and hands each request to a pool of threads.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "apps/serve/request.hpp"

namespace janken::web {

/// Answers on threads of its own from construction to destruction.
class Server {
public:
    using Handler = std::function<Response(const Request&)>;
    using Complaint = std::function<void(const std::string&)>;

    /// Port 0 picks a free one. Throws a `Failure` if it cannot listen. What `handler` throws goes
    /// to `complain`, and never to the client.
    Server(const std::string& host, std::uint16_t port, Handler handler, Complaint complain);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// Finishes the answers that are being made, and waits for no client.
    ~Server();

    std::string url() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace janken::web
