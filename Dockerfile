FROM golang:1.26 AS build
WORKDIR /source
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /hearsay ./cmd/hearsay && .ci/licences /licences

FROM debian:12-slim
# For scans in more languages: --build-arg PACKAGES="tesseract-ocr-fra tesseract-ocr-deu"
# For DOC, XLS and PPT files: libreoffice-writer-nogui, libreoffice-calc-nogui and libreoffice-impress-nogui.
ARG PACKAGES=""
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates tesseract-ocr $PACKAGES \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 65532 nonroot \
    && useradd --no-log-init --create-home --uid 65532 --gid 65532 nonroot
COPY --from=build /licences /usr/share/doc/hearsay
COPY --from=build /hearsay /usr/local/bin/hearsay
COPY seeds /articles
USER 65532:65532
# Without NEO4J_URI the store is hearsay.db here: mount a volume to keep it.
WORKDIR /home/nonroot
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=30s CMD ["hearsay", "health"]
ENTRYPOINT ["hearsay"]
CMD ["serve", "--addr", "0.0.0.0:8080", "/articles"]
