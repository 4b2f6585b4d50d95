package server

func (s *server) routeLists(routes) {}
