FROM golang:1.26 AS build
WORKDIR /source
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /hearsay ./cmd/hearsay

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /hearsay /usr/local/bin/hearsay
COPY seeds /articles
# Without NEO4J_URI the store is hearsay.db here: mount a volume to keep it.
WORKDIR /home/nonroot
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=30s CMD ["hearsay", "health"]
ENTRYPOINT ["hearsay"]
CMD ["serve", "--addr", "0.0.0.0:8080", "/articles"]
