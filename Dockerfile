# Untested: no container engine has built this file yet.

FROM rust:1-bookworm AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package astralida

FROM debian:bookworm-slim
RUN useradd --system astralida && install -d -o astralida /data
COPY --from=build /source/target/release/astralida /usr/local/bin/
USER astralida
WORKDIR /data
VOLUME /data
ENV ASTRALIDA_LISTEN=0.0.0.0:3000
EXPOSE 3000
ENTRYPOINT ["astralida"]
CMD ["serve"]
