#include "host/client.hpp"

#include "host/sitting.hpp"

namespace ashta::host {

void Client::stop_watching() {
  if (watching_) watching_->dismiss(*this);
}

void Client::watch(std::shared_ptr<Sitting> sitting) {
  stop_watching();
  watching_ = std::move(sitting);
  if (watching_) watching_->admit(*this);
}

}  // namespace ashta::host
