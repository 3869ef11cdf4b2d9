package work

import (
	"encoding/json"
	"fmt"
)

// Server answers jobs, one at a time. The zero value knows no job.
type Server struct {
	handlers map[string]func(request string, send func(Message)) (string, error)
}

// Handle makes s answer the job. The handler may report progress as often as
// the page should be redrawn. It is never asked to stop: its worker is ended.
func Handle[Request, Progress, Result any](s *Server, job Job[Request, Progress, Result], handler func(Request, func(Progress)) (Result, error)) {
	if s.handlers == nil {
		s.handlers = map[string]func(string, func(Message)) (string, error){}
	}
	s.handlers[job.Name] = func(body string, send func(Message)) (string, error) {
		var request Request
		if err := json.Unmarshal([]byte(body), &request); err != nil {
			return "", err
		}
		result, err := handler(request, func(p Progress) {
			// Progress is only advice, so one that cannot be encoded is skipped.
			if encoded, err := json.Marshal(p); err == nil {
				send(Message{KindProgress, string(encoded)})
			}
		})
		if err != nil {
			return "", err
		}
		encoded, err := json.Marshal(result)
		return string(encoded), err
	}
}

// Answer runs one request: it sends any progress, then a result or an error.
func (s *Server) Answer(job, request string, send func(Message)) {
	handler, ok := s.handlers[job]
	if !ok {
		send(Message{KindError, fmt.Sprintf("unknown job %q", job)})
		return
	}
	result, err := handler(request, send)
	if err != nil {
		send(Message{KindError, err.Error()})
		return
	}
	send(Message{KindResult, result})
}
