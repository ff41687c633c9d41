# From the root of a clone: docker build -f docs/deploy/Dockerfile -t duipai .
FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -o /duipai ./cmd/duipai

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates g++ python3 python3-sortedcontainers uthash-dev default-jdk-headless nodejs \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /usr/local/go /usr/local/go
COPY --from=build /duipai /usr/local/bin/duipai
ENV PATH=/usr/local/go/bin:$PATH DUIPAI_DATA=/data/site XDG_CACHE_HOME=/data/cache DUIPAI_ADDR=0.0.0.0:8080
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["duipai"]
CMD ["serve"]
