package server

// Asking configures how questions are understood.
type Asking struct{}

func (s *server) routeAsk(routes) {}
