// httplib would read a request of any size, for any length of time. This server reads for it.
#pragma once

#include <httplib.h>

namespace janken::web {

/// Takes one request a connection, which has a deadline and a cap on its headers. httplib is shown
/// only the headers that the site uses, with each of the site's own cookies on a line of its own.
class GuardedServer : public httplib::Server {
public:
    GuardedServer();

private:
    bool process_and_close_socket(socket_t socket) override;
};

}  // namespace janken::web
