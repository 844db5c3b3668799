// One connection: a request is read within limits of size and time, answered, and the socket
// closed.
#pragma once

#include <functional>
#include <memory>

#include <boost/asio/ip/tcp.hpp>

#include "apps/serve/request.hpp"

namespace janken::web {

/// Sends the answer to a request. It may be called once, from any thread.
using Reply = std::function<void(Response)>;

/// What the connections of one server share.
struct Service {
    std::string host;  ///< What the server listens on.
    std::function<void(Request, Reply)> answer;
};

/// Returns at once, and goes on in the socket's `io_context`. The connection keeps a copy of
/// `service` until it closes.
void start_connection(boost::asio::ip::tcp::socket socket, std::shared_ptr<const Service> service);

}  // namespace janken::web
