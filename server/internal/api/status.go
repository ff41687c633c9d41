package api

import (
	"time"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
)

func (h handlers) statusRoutes() []route {
	return []route{
		get("/status", admin, "The queue, the workers with their isolation, and the count of recent judge errors", h.status),
		get("/metrics", admin, "Metrics, in Prometheus's text format", h.metrics),
	}
}

// metricsText is sent as it is.
type metricsText []byte

func (h handlers) metrics(c *call) (metricsText, error) { return h.Monitor.Metrics(c.ctx(), c.viewer) }

type siteStatusReply struct {
	Queue        []queueLineReply `json:"queue" doc:"One line for each class of work, the most urgent first."`
	Workers      []workerReply    `json:"workers"`
	Broker       *brokerReply     `json:"broker" doc:"Null on a site without a fleet."`
	Troubles     []troubleReply   `json:"troubles" doc:"The faults of hosts that are not mended yet."`
	RecentFaults int              `json:"recent_faults" doc:"The judge's errors in the last 24 hours. /faults lists them."`
}

type troubleReply struct {
	Cause string `json:"cause"`
	Jobs  int    `json:"jobs" doc:"How many it has sent back to wait. They go on by themselves once it is mended."`
}

type queueLineReply struct {
	Class    monitor.Class `json:"class" doc:"foreground, counterexample, growth, rejudge, preview, health or idle."`
	Waiting  int           `json:"waiting"`
	Running  int           `json:"running"`
	OldestMS int64         `json:"oldest_wait_ms"`
}

type brokerReply struct {
	Up       bool   `json:"up"`
	Obstacle string `json:"obstacle" doc:"Why it is not."`
}

type workerReply struct {
	Name      string            `json:"name"`
	Remote    bool              `json:"remote" doc:"False for the server's own process."`
	State     monitor.State     `json:"state" doc:"ready, draining, or unisolated: its host has no sandbox, so it judges nothing."`
	Slots     int               `json:"slots"`
	Languages []string          `json:"languages"`
	Isolation string            `json:"isolation" doc:"What is in force, or why nothing is."`
	Remedy    string            `json:"remedy" doc:"How to mend what the isolation lacks."`
	Lacks     []string          `json:"lacks" doc:"The built-in problems that it cannot judge, being of another build."`
	Tasks     []workerTaskReply `json:"tasks"`
}

type workerTaskReply struct {
	Kind       worker.Kind   `json:"kind"`
	Class      monitor.Class `json:"class"`
	Problem    string        `json:"problem"`
	Submission *int64        `json:"submission"`
	Since      time.Time     `json:"since"`
}

func (h handlers) status(c *call) (siteStatusReply, error) {
	status, err := h.Monitor.Status(c.ctx(), c.viewer)
	reply := siteStatusReply{
		Queue: convertAll(status.Queue, func(line monitor.Line) queueLineReply {
			return queueLineReply{Class: line.Class, Waiting: line.Waiting, Running: line.Running, OldestMS: line.Oldest.Milliseconds()}
		}),
		Workers: convertAll(status.Workers, c.showWorker), RecentFaults: status.RecentFaults,
		Troubles: convertAll(status.Troubles, func(trouble queue.Trouble) troubleReply {
			return troubleReply{Cause: c.say(trouble.Cause), Jobs: trouble.Jobs}
		}),
	}
	if status.Fleet {
		reply.Broker = &brokerReply{Up: status.Obstacle.IsZero(), Obstacle: c.say(status.Obstacle)}
	}
	return reply, err
}

func (c *call) showWorker(w queue.Worker) workerReply {
	return workerReply{
		Name: w.Name, Remote: w.Remote, State: monitor.StateOf(w), Slots: w.Slots,
		Languages: append([]string{}, w.Languages...), Lacks: append([]string{}, w.Lacks...),
		Isolation: c.say(w.Isolation.Summary), Remedy: c.say(w.Isolation.Remedy),
		Tasks: convertAll(w.Doing, func(a queue.Activity) workerTaskReply {
			return workerTaskReply{
				Kind: a.Kind, Class: monitor.ClassOf(a.Priority), Problem: a.Problem, Submission: unlessZero(a.SubmissionID), Since: a.Since.UTC(),
			}
		}),
	}
}
