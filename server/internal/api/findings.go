package api

import (
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
)

func unlessReady(ready bool, err error) error {
	if err == nil && !ready {
		return errPending
	}
	return err
}

func (h handlers) counterexample(c *call) (caseReply, error) {
	found, ready, err := h.Submissions.Counterexample(c.ctx(), c.viewer, c.id, c.wait)
	return c.showCase(found), unlessReady(ready, err)
}

func (h handlers) diagnosis(c *call) (diagnose.DiagnosisReply, error) {
	found, ready, err := h.Submissions.Diagnosis(c.ctx(), c.viewer, c.id, c.wait)
	return found.Reply(c.locale), unlessReady(ready, err)
}

type pointReply struct {
	Size   int     `json:"size"`
	TimeMS float64 `json:"time_ms"`
}

type curveReply struct {
	Points    []pointReply   `json:"points"`
	Exponent  float64        `json:"exponent" doc:"The k of the best fit to size^k."`
	Trend     diagnose.Trend `json:"trend" doc:"All that timing can tell: unknown, flat, linear, between or quadratic."`
	StoppedBy *judge.Verdict `json:"stopped_by" doc:"The verdict at the size after the last point, if the curve ends early."`
}

func showCurve(curve diagnose.Curve) curveReply {
	points := convertAll(curve.Points, func(p diagnose.Point) pointReply {
		return pointReply{Size: p.Size, TimeMS: float64(p.Time) / float64(time.Millisecond)}
	})
	return curveReply{Points: points, Exponent: curve.Exponent, Trend: curve.Trend, StoppedBy: unlessZero(curve.StoppedBy)}
}

type growthReply struct {
	curveReply
	Good *curveReply `json:"good" doc:"The curve of a good solution in the same language, if one is filed."`
}

func (h handlers) growth(c *call) (growthReply, error) {
	growth, ready, err := h.Submissions.Growth(c.ctx(), c.viewer, c.id, c.wait)
	reply := growthReply{curveReply: showCurve(growth.Curve), Good: convertIfAny(growth.Good, showCurve)}
	return reply, unlessReady(ready, err)
}
